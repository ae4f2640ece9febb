import assert from 'node:assert/strict';
import { extractText } from '../../src/index.js';
import { epub, odt, pptx, textBox, zip } from '../office-files.js';
import { check } from './blocks.js';

describe('HTML', () => {
  const cases = {
    'tags that are never closed': ['<p><font size=2>A.'.repeat(1200), ...Array(1200).fill('prose A.')],
    'tags left open past the depth of a browser': ['<div>A.'.repeat(1200), ...Array(1200).fill('prose A.')],
    'a heading that is never closed': ['<h1>Bees<p>They fly.', '# Bees', 'prose They fly.'],
    'an accordion': [
      '<h2><button>When?</button></h2><div class=accordion-body hidden>Now.</div><button>Buy</button>',
      '# When?',
      'prose Now.',
    ],
    'a heading with a control': ['<h2>Bees<button>Copy</button></h2>', '# Bees'],
    'the page behind a dialog': [
      '<div aria-hidden=true><p>Bees<i aria-hidden=true>icon</i></div><div role=dialog>Cookies</div>',
      'prose Bees',
    ],
    superscripts: ['10<sup>6</sup> of CO<sub>2</sub><sup>[1]</sup>', 'prose 10⁶ of CO₂[1]'],
    MathML: [
      '<math><mfrac><mn>1</mn><msqrt><mi>x</mi></msqrt></mfrac><annotation>tex</annotation></math>',
      'prose 1/(√x)',
    ],
    'numbered lists': [
      '<ol start=3 type=a><li><p>One</p><li value=9>Two<ul><li>Three</ol>',
      'list c. One',
      'list i. Two',
      'list Three',
    ],
    'a table of data': ['<table><tr><th>Day<th>Rain<tr><td>1<td>4</table>', 'table Day | Rain\n1 | 4'],
    XHTML: [
      '<?xml version="1.0"?><html><head><title/></head><body><pre><![CDATA[a<b]]></pre></body></html>',
      'code a<b',
    ],
  };
  for (const [name, [page, ...blocks]] of Object.entries(cases))
    it(`reads ${name}`, () => check(page, 'html', blocks));
});

describe('EPUB', () => {
  const book = (...names) => ({
    'book/content.opf': `<package><manifest>${names.map((name, id) => `<item id="${id}" href="${name}" media-type="application/xhtml+xml"/>`).join('')}</manifest>
      <spine>${names.map((_, id) => `<itemref idref="${id}"/>`).join('')}</spine></package>`,
  });

  it('finds a chapter in any folder, by a UTF-8 name that the zip does not flag', () => {
    const bytes = Buffer.from(epub('', { ...book('media/é.xhtml'), 'book/media/é.xhtml': '<p>Buzz.</p>' }));
    bytes.writeUInt16LE(0, bytes.lastIndexOf('PK\x01\x02') + 8);
    return check(bytes, 'epub', ['prose Buzz.']);
  });

  it('reads UTF-8 under a charset tag that is out of date', () =>
    check(epub('<meta charset="iso-8859-1"/><p>Café.</p>', book('one%20a.xhtml')), 'epub', ['prose Café.']));

  it('nests headings of one tag as the contents do', () =>
    check(epub('<h1>Bees</h1><h1><a id="honey"/>Honey</h1><h2>Jars</h2>'), 'epub', [
      '# Bees',
      '## Honey',
      '### Jars',
    ]));

  it('keeps the levels of the tags where the contents are flat', () => {
    const nav =
      '<nav epub:type="toc"><ol><li><a href="one%20a.xhtml">Bees</a></li><li><a href="one%20a.xhtml#honey">Honey</a></li></ol></nav>';
    return check(epub('<h1>Bees</h1><h2 id="honey">Honey</h2>', { 'book/toc.ncx': nav }), 'epub', [
      '# Bees',
      '## Honey',
    ]);
  });

  it('names a chapter that is missing, and reads the others', async () => {
    const { text, warnings } = await extractText(epub('<p>Buzz.</p>', book('one%20a.xhtml', 'two.xhtml')), {
      inputFormat: 'epub',
    });
    assert.equal(text, 'Buzz.\n');
    assert.match(warnings[0].message, /missing chapter book\/two.xhtml/);
  });
});

describe('slides', () => {
  const line = (text, properties = '') =>
    `<a:p><a:pPr>${properties}</a:pPr><a:r><a:t>${text}</a:t></a:r></a:p>`;

  it('reads a banner, and then each column from its top', () => {
    const boxes = {
      D: [60, 40, 40, 50],
      B: [0, 40, 40, 50],
      Top: [0, 0, 100, 10],
      C: [60, 28, 40, 10],
      A: [0, 28, 40, 10],
    };
    const slide = Object.entries(boxes).map(([text, box]) => textBox(box, line(text)));
    return check(pptx(slide.join('')), 'pptx', [
      '# Slide 1',
      ...['Top', 'A', 'B', 'C', 'D'].map((text) => `list ${text}`),
    ]);
  });

  it('writes automatic numbers and superscripts', () => {
    const number = '<a:buAutoNum type="alphaLcParenR"/>';
    const power = '<a:p><a:r><a:t>10</a:t></a:r><a:r><a:rPr baseline="30000"/><a:t>6</a:t></a:r></a:p>';
    const slide = textBox(
      [0, 0, 9, 9],
      line('One', number) + line('Two', number) + power + line('Anew', number),
    );
    return check(pptx(slide), 'pptx', [
      '# Slide 1',
      'list a) One',
      'list b) Two',
      'list 10⁶',
      'list a) Anew',
    ]);
  });
});

describe('ODT', () => {
  it('reads headings, lists, scripts, formulas and notes, and no comment', () => {
    const styles = `<style:style style:name="T"><style:text-properties style:text-position="super 58%"/></style:style>
      <text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-format="i" style:num-suffix=")"/></text:list-style>`;
    const list = (more) =>
      `<text:list text:style-name="L" ${more}><text:list-item><text:p>Item.</text:p></text:list-item></text:list>`;
    const body = `<text:h text:outline-level="1">Bees</text:h>
      <text:p>10<text:span text:style-name="T">6</text:span><text:s/>or <draw:frame><draw:object xlink:href="./F"/></draw:frame><text:note><text:note-citation>1</text:note-citation><text:note-body><text:p>Roughly.</text:p></text:note-body></text:note><office:annotation><text:p>No</text:p></office:annotation>.</text:p>
      ${list('')}${list('text:continue-numbering="true"')}${list('')}`;
    const formula = { 'F/content.xml': '<math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>' };
    return check(odt(body, styles, formula), 'odt', [
      '# Bees',
      'prose 10⁶ or 1/2.',
      'list i) Item.',
      'list ii) Item.',
      'list i) Item.',
      'boilerplate Roughly.',
    ]);
  });

  it('refuses a file with a password', () =>
    assert.rejects(
      extractText(zip({ 'META-INF/manifest.xml': '<m:encryption-data/>' }), { inputFormat: 'odt' }),
      /encrypted/,
    ));
});

describe('notebooks', () => {
  it('takes no heading from what a cell printed', () => {
    const cells = [
      { cell_type: 'markdown', source: '## Count\r\n' },
      { cell_type: 'code', source: '', outputs: [{ data: { 'text/markdown': '# Report' } }] },
      { cell_type: 'markdown', source: '## Weigh' },
    ];
    return check(JSON.stringify({ cells }), 'ipynb', ['# ## Count', 'prose # Report', '# ## Weigh']);
  });

  it('reads prose, and keeps code and its output whole', () => {
    const outputs = [
      { output_type: 'stream', text: ['1%\r', '\x1b[32m100%\x1b[0m\n'] },
      { output_type: 'display_data', data: { 'image/png': 'AAAA', 'text/plain': '<Figure>' } },
    ];
    const cells = [
      { cell_type: 'markdown', source: ['# Bees\n', '```\n', 'open'] },
      { cell_type: 'code', source: '# count\nn = 1', outputs },
      { cell_type: 'markdown', source: 'They fly.' },
    ];
    return check(JSON.stringify({ cells }), 'ipynb', [
      '# # Bees',
      'code ```\nopen\n```',
      'code ```\n# count\nn = 1\n```',
      'code ```\n100%\n```',
      'prose They fly.',
    ]);
  });
});
