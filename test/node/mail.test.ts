import assert from 'node:assert/strict';
import fc from 'fast-check';
import { resolveOptions } from '../../src/core/options/resolve.js';
import { cleanText } from '../../src/core/text/mask.js';
import { chooseFormat } from '../../src/node/formats/choose-format.js';
import { readDocument } from '../../src/node/formats/read-document.js';
import { wrap } from '../support.js';
import { phrase, wordsOf } from '../words.js';

const open = (text, inputFormat = 'mbox') =>
  readDocument(Buffer.from(text, 'latin1'), resolveOptions({ inputFormat }));
const read = async (text, format) => {
  const { blocks, masked } = await open(text, format);
  return blocks.map(({ level, start, end }) =>
    `${'#'.repeat(level ?? 0)} ${cleanText(masked.slice(start, end))}`.trim(),
  );
};
const message = (from, day, subject, body, more = '') =>
  `From: ${from} <x@example.org>\nDate: Mon, ${day} Jan 2027 23:30:00 -0500\nSubject: ${subject}\nMessage-ID: <${day}@x>\n${more}\n${body}\n`;
const mailbox = (...messages) =>
  messages.map((text) => `From x Mon Jan  4 10:00:00 2027\n${text}\n`).join('');

describe('mail', () => {
  const leak = 'The roof of the shed leaks\nabove the north door.';

  it('has a section for each message, in order of writing, under its thread', async () => {
    const text = mailbox(
      message('Cy', 7, 'AW: Roof', 'By subject.'),
      message('Bo', 6, 'Slates', 'By reference.', 'In-Reply-To: <4@x>\n'),
      message('Bo', 5, '=?utf-8?q?Caf=C3=A9?=', '>From noon on.\n\nFrom here: no.'),
      message('Ada', 4, 'Roof', leak),
    );
    for (const ending of ['\n', '\r\n', '\r'])
      assert.deepEqual(await read(text.replaceAll('\n', ending)), [
        '# Roof',
        '## Ada, 4 Jan 2027 23:30',
        leak.replace('\n', ' '),
        '## Bo, 6 Jan 2027 23:30',
        'By reference.',
        '## Cy, 7 Jan 2027 23:30',
        'By subject.',
        '# Café',
        '## Bo, 5 Jan 2027 23:30',
        'From noon on.',
        'From here: no.',
      ]);
  });

  const marked = 'On Monday, Ada wrote:\n> The roof of the shed\n> leaks above the north\n> door.\n\nI know.';
  const unmarked = `I know.\n\n-----Original Message-----\nFrom: Ada\nSent: Monday\n\n${leak}`;

  it('reads no quotation of an earlier message again, but shows it', async () => {
    for (const reply of [marked, unmarked]) {
      const text = mailbox(message('Ada', 4, 'Roof', leak), message('Bo', 5, 'Re: Roof', reply));
      assert.deepEqual((await read(text)).slice(4), ['I know.']);
      assert.match((await open(text)).text, /^> The roof of the shed/m);
    }
  });

  it('reads a quotation that is the only copy, without its marks', async () => {
    const blocks = await read(message('Bo', 5, 'Re: Roof', marked), 'eml');
    assert.deepEqual(blocks.slice(2), [leak.replace('\n', ' '), 'I know.']);
  });

  it('reads HTML where there is no plain text, and names attachments', async () => {
    const parts = [
      'Content-Type: text/html; charset=iso-8859-2\n\n<h1>\xa3\xf3d\xbc</h1><p>Rain &amp; wind.</p>',
      'Content-Type: application/pdf\nContent-Disposition: attachment; filename=plan.pdf\n\n%PDF',
    ];
    const body = `${parts.map((part) => `--b\n${part}\n`).join('')}--b--`;
    const text = message('Ada', 4, 'News', body, 'Content-Type: multipart/mixed; boundary=b\n');
    assert.deepEqual((await read(text, 'eml')).slice(2), ['#### Łódź', 'Rain & wind.']);
    assert.match((await open(text, 'eml')).text, /^Attached: plan\.pdf$/m);
  });

  it('reads the archive of a Mailman list', async () => {
    const stub =
      '-------------- next part --------------\nAn HTML attachment was scrubbed...\nURL: <http://example.org/a.html>';
    const text = mailbox(
      `From: zoe at example.org (=?utf-8?q?Zo=C3=AB?= Lind)\nSubject: Roof\n\nIt leaks.\n${stub}\n`,
    );
    assert.deepEqual(await read(text), ['# Roof', '## Zoë Lind', 'It leaks.']);
  });

  it('knows a mailbox by its content, unless its name says that it is markup', async () => {
    const formatOf = (name, text) => chooseFormat(name, Buffer.from(text));
    const text = mailbox(message('Ada', 4, 'Roof', leak));
    for (const name of ['INBOX', '2027-January.txt', '']) assert.equal(await formatOf(name, text), 'mbox');
    assert.equal(await formatOf('INBOX', text.replaceAll('\n', '\r\n')), 'mbox');
    assert.equal(await formatOf('a.md', text), 'markdown');
    assert.equal(await formatOf('a.txt', 'From about 10:00 we talked.\nAda: The roof leaks.'), 'text');
  });

  it('refuses what is no message', () =>
    assert.rejects(open('Just prose.', 'eml'), { kind: 'input', message: /not an e-mail/ }));

  it('keeps every word, in order, however a body is encoded', () => {
    const encoders = {
      '8bit': (bytes) => bytes.toString('latin1'),
      base64: (bytes) => bytes.toString('base64').replace(/.{76}/g, '$&\n'),
      'quoted-printable': (bytes) =>
        bytes.toString('hex').toUpperCase().replace(/../g, '=$&').replace(/.{75}/g, '$&=\n'),
    };
    const paragraph = fc
      .tuple(fc.constantFrom('', '- ', '1. ', 'Hi,\n'), phrase)
      .map((parts) => wrap(parts.join(''), 20));
    const body = fc.array(paragraph, { minLength: 1, maxLength: 4 }).map((all) => all.join('\n\n'));
    const bodies = fc.array(fc.tuple(body, fc.constantFrom(...Object.keys(encoders))), {
      minLength: 1,
      maxLength: 4,
    });
    return fc.assert(
      fc.asyncProperty(bodies, async (all) => {
        const messages = all.map(([text, encoding], at) => {
          const headers = `Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: ${encoding}\n`;
          return message('Ada', at + 1, 'Re: Roof', encoders[encoding](Buffer.from(text)), headers);
        });
        const paragraphs = (await read(mailbox(...messages))).filter((block) => !block.startsWith('#'));
        assert.deepEqual(
          paragraphs.flatMap(wordsOf),
          all.flatMap(([text]) => wordsOf(text)),
        );
      }),
      { numRuns: 50 },
    );
  });
});
