import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { resolveOptions } from '../../src/core/options/resolve.js';
import { Task } from '../../src/core/task.js';
import { readDocument } from '../../src/node/formats/read-document.js';
import { extractText, segmentFile, segmentText } from '../../src/index.js';
import { docx, epub, paragraph, pptx, shape, zip } from '../office-files.js';
import { assertWellFormed } from '../support.js';
import { check } from './blocks.js';

describe('extracted formats', () => {
  it('reads the styles of a Word document, and not its contents or deleted text', () =>
    check(
      docx(
        paragraph('Bees 1', 'Verzeichnis1'),
        paragraph('Bees', 'berschrift1'),
        `<w:p><w:del><w:r><w:delText>No</w:delText></w:r></w:del><w:ins><w:r><w:t>A &amp; B.</w:t></w:r></w:ins></w:p>`,
        paragraph('Honey', 'Own'),
        `<w:tbl><w:tr><w:tc>${paragraph('a')}</w:tc><w:tc>${paragraph('b')}</w:tc></w:tr></w:tbl>`,
      ),
      'docx',
      ['# Bees', 'prose A & B.', '## Honey', 'table a | b'],
    ));

  it('ranks headings by size and number in a Word document without styles', () => {
    const body = 'This is the body of the text, and there is more of it.';
    return check(
      docx(
        paragraph('Farm', '', '<w:sz w:val="40"/>'),
        ...['1 Bees', '1.1 Honey', 'Take care.'].map((text) => paragraph(text, '', '<w:b/>')),
        paragraph(body),
      ),
      'docx',
      ['# Farm', '## 1 Bees', '### 1.1 Honey', 'prose Take care.', `prose ${body}`],
    );
  });

  it("leaves out a page's deleted text, and its links to the neighbouring pages", () =>
    check(
      `<div class="navheader"><table><tr><th>Bees</th><td><a accesskey="n" href="b.html">Next</a></td></tr></table></div>
       <div class="header">Up: <a accesskey="u" href="#top">Top</a></div><div class="header">By Ada</div>
       <p>It costs <del>9</del> 7.</p>`,
      'html',
      ['prose By Ada', 'prose It costs 7.'],
    ));

  it('takes the title of a box or the number of a footnote for no heading', () =>
    check(
      `<div class="note"><h2>Bees</h2><h3>Hives</h3><div class="tip"><h3 class="title">Tip</h3></div></div>
       <div class="footnote"><h5><a href="#a">(1)</a></h5></div>`,
      'html',
      ['# Bees', '## Hives', 'prose Tip', 'prose (1)'],
    ));

  it("keeps the indent of a listing's first line", async () => {
    const page = Buffer.from('<p>Run:</p><pre>\n\n  if wet:\n    mend()</pre>');
    assert.equal((await extractText(page, { inputFormat: 'html' })).text, 'Run:\n\n  if wet:\n    mend()\n');
  });

  it('reads slides in the order shown, with their numbers', async () => {
    const slides = pptx(
      shape('body', 'They fly') + shape('title', 'Bees') + shape('sldNum', '1'),
      shape('body', 'Fin'),
    );
    await check(slides, 'pptx', ['# Bees', 'list They fly', '# Slide 2', 'list Fin']);
    const { segments } = await segmentFile(slides, { inputFormat: 'pptx' });
    assert.deepEqual(
      segments.map(({ page }) => page),
      [1, 2].map((number) => ({ kind: 'slide', number })),
    );
  });

  it('takes the headings of a book from its tags, or else from its contents', async () => {
    await check(epub('<h2>One</h2><p>Buzz.</p>'), 'epub', ['# One', 'prose Buzz.']);
    await check(epub('<p>BEES</p><p>Buzz.</p><p id="honey">Sweet.</p>'), 'epub', [
      '# Bees',
      'prose Buzz.',
      '## Honey',
      'prose Sweet.',
    ]);
  });

  it('reads the text of a web page, and not what is around it', async () => {
    const page = `<title>T</title><style>p{}</style><header>Site</header><ul class="menu"><li><a href="/">Home</a></ul>
      <div class="has-sidebar"><h1>Bees<a href="#b">¶</a></h1>One<br>line.<br><br>A <b>b</b>ee &amp; I.<script>x</script>
      <p hidden>No<ul><li>Item</ul><pre>a\r\n b</pre></div><nav>Next</nav><footer>Legal</footer>`;
    await check(page, 'html', ['# Bees', 'prose One\nline.', 'prose A bee & I.', 'list Item', 'code a\n b']);
    assert.equal((await segmentText(page, { inputFormat: 'html' })).outline[0].title, 'Bees');
  });

  it('segments a file by its path, and names it if it cannot', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'seams-'));
    const file = join(folder, 'My notes.DOCX');
    try {
      writeFileSync(file, docx(paragraph('Bees', 'berschrift1'), paragraph('They fly.')));
      const result = await segmentFile(file);
      assert.deepEqual([result.text, result.metadata], ['Bees\n\nThey fly.\n', { title: 'Farm notes' }]);
      assertWellFormed(result.text, result);
      writeFileSync(file, '');
      await assert.rejects(extractText(file), { message: `${file}: The file is empty.` });
    } finally {
      rmSync(folder, { recursive: true });
    }
  });
});

describe('bad input', () => {
  const oldOffice = Buffer.from('d0cf11e0a1b11ae1', 'hex');
  const changed = (change) => {
    const bytes = Buffer.from(docx());
    change(bytes);
    return bytes;
  };
  const claimingSize = (size) => {
    const bytes = Buffer.from(zipSync({ 'word/document.xml': new Uint8Array(size / 1000) }));
    bytes.writeUInt32LE(size, bytes.indexOf('PK\x01\x02') + 24);
    return bytes;
  };
  it('refuses too many units before it analyses them', () =>
    assert.rejects(segmentText('a '.repeat(750_001), { unit: 'word' }), {
      kind: 'input',
      message: /750,000/,
    }));

  const cases = [
    ['a binary file', 'text', Uint8Array.from({ length: 999 }, (_, index) => index * 37), /binary file/],
    ['an old .doc', 'text', oldOffice, /old binary Office/],
    ['an old .doc renamed', 'docx', oldOffice, /old binary Office/],
    [
      'a document with a password',
      'docx',
      Buffer.concat([oldOffice, Buffer.from('EncryptedPackage', 'utf16le')]),
      /encrypted/,
    ],
    [
      'a zip with a password',
      'docx',
      changed((bytes) => (bytes[bytes.indexOf('PK\x01\x02') + 8] |= 1)),
      /encrypted/,
    ],
    ['a truncated archive', 'docx', docx().subarray(0, 400), /truncated/],
    ['another kind of archive', 'epub', zip({ a: 'b' }), /not an EPUB/],
    [
      'a book with DRM',
      'epub',
      epub('', { 'META-INF/encryption.xml': '<CipherReference URI="book/one%20a.xhtml"/>' }),
      /DRM/,
    ],
    ['an archive that inflates too far', 'docx', claimingSize(3e8), /inflated.*100 MB/],
    ['too long a text', 'html', ' '.repeat(50_000_001), /50 million/],
    ['too many lines', 'markdown', '\n'.repeat(1_000_001), /1 million lines/],
    ['too long a web page', 'html', ' '.repeat(20_000_001), /HTML.*20 million/],
    ['a notebook that is cut short', 'ipynb', '{"cells": [', /not valid JSON/],
    ['other JSON as a notebook', 'ipynb', '{"a": 1}', /not a Jupyter notebook/],
    [
      'a spreadsheet as ODT',
      'odt',
      zip({ 'content.xml': '<document-content/>' }),
      /not an OpenDocument text/,
    ],
    ['deep HTML', 'html', '<div>'.repeat(10_001), /nested/],
    ['deep Markdown', 'markdown', '>'.repeat(1001) + 'a', /nested/],
  ];
  for (const [name, inputFormat, content, message] of cases) {
    it(`refuses ${name}`, () =>
      assert.rejects(readDocument(content, resolveOptions({ inputFormat })), {
        name: 'SeamsError',
        kind: 'input',
        message,
      }));
  }
});

describe('cancelling', () => {
  const long = 'Bees fly. '.repeat(20);
  const files = {
    docx: docx(paragraph(long).repeat(2000)),
    html: `<p>${long}`.repeat(2000),
    epub: epub(`<p>${long}</p>`.repeat(2000)),
  };
  for (const [inputFormat, content] of Object.entries(files)) {
    it(`stops inside one long part of ${inputFormat}`, async () => {
      const controller = new AbortController();
      let pauses = 0;
      let isReading = false;
      const task = new Task({ signal: controller.signal, onProgress: () => (isReading = true) });
      // Each file has one long part, which a reader that paused only between parts would finish.
      task.pause = () => {
        if (isReading && ++pauses === 6) controller.abort();
        return Task.prototype.pause.call(task);
      };
      await assert.rejects(readDocument(content, resolveOptions({ inputFormat }), task), {
        name: 'AbortError',
      });
    });
  }
});
