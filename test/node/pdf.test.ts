import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { read as readPdf } from '../../src/node/formats/readers/pdf.js';
import { topics, wrap } from '../support.js';
import { column, pdf } from './pdf-fixture.js';

const first = [
  'The mill stood by the river for',
  'two hundred years, and it never',
  'once failed to grind all the bar-',
  'ley that the farmers brought to',
];
const second = [
  'its door, until a flood in spring',
  'took the wheel and lower floor',
  'and left the miller with nothing',
  'but a bill for all of the repairs.',
];
const sentence = [...first, ...second].join(' ').replace('- ', '');
const body = (top) => column(wrap(topics.bees[0].replace(/[^\w .,]/g, ''), 80).split('\n'), { top });
const headings = ({ blocks }) =>
  blocks.flatMap((block) => (block.kind === 'heading' ? `${block.level} ${block.title}` : []));

describe('PDF', () => {
  it('reads columns in order, even if they are drawn row by row', async () => {
    const right = column(second, { left: 320 });
    const { text } = await readPdf(pdf([column(first).flatMap((line, index) => [line, right[index]])]));
    assert.equal(text, `${sentence}\n`);
  });

  for (const alignment of ['top', 'middle']) {
    it(`reads a table cell by cell where its cells wrap and are aligned at the ${alignment}`, async () => {
      const rows = [
        [['Part'], ['Fault'], ['Cost']],
        [['Water', 'wheel'], ['Carried off by the', 'flood and never', 'found again'], ['900']],
        [['Floor'], ['Rotten under the', 'great millstone'], ['250']],
      ];
      const cells = rows.flatMap((row, index) => {
        const tallest = Math.max(...row.map(({ length }) => length));
        return row.flatMap((lines, at) => {
          const down = alignment === 'top' ? 0 : 6 * (tallest - lines.length);
          return column(lines, { left: 72 + 130 * at, top: [230, 246, 286][index] + down });
        });
      });
      const heading = [...column(['2.1'], { top: 214 }), ...column(['Repairs'], { left: 202, top: 214 })];
      const { text, blocks } = await readPdf(pdf([[...body(100), ...heading, ...cells, ...body(330)]]));
      assert.deepEqual(
        blocks.filter(({ kind }) => kind === 'table').map(({ start, end }) => text.slice(start, end)),
        [rows.map((row) => row.map((lines) => lines.join(' ')).join(' | ')).join('\n')],
      );
    });
  }

  it('joins a paragraph over a page break, drops the furniture and keeps the pages', async () => {
    const page = (lines, number) => [
      ...column(['Mill Report'], { top: 40 }),
      ...column(lines),
      ...column([number], { top: 750 }),
    ];
    const { text, pages } = await readPdf(pdf([page(first, 7), page(second, 8)]));
    assert.equal(text, `${sentence}\n`);
    assert.deepEqual(
      pages.map(({ start, number }) => [start, number]),
      [
        [0, 1],
        [text.indexOf('its door'), 2],
      ],
    );
  });

  it('drops running heads with Roman page numbers, and keeps a Roman number that stays', async () => {
    const page = (left, right) => [
      ...column([left], { top: 40 }),
      ...column([right], { top: 40, left: 480 }),
      ...body(100),
    ];
    const front = [page('Contents', 'iii'), page('iv', 'Preface'), page('Preface', 'v')];
    const rest = Array.from({ length: 20 }, (_, index) => page('Mill Report', index + 1));
    const { text } = await readPdf(pdf([...front, ...rest, page('Appendix', 'ii')]));
    assert.deepEqual(text.match(/Contents|Preface|Mill Report|Appendix/g), ['Appendix']);
  });

  it('drops running heads that only repeat titles, and keeps other words in their place', async () => {
    const page = (left, right, title) => [
      ...column([left], { top: 40 }),
      ...column([right], { top: 40, left: 380 }),
      ...column([title], { top: 100, size: 16 }),
      ...body(130),
    ];
    const { text } = await readPdf(
      pdf([
        [...column(['Chapter 1', 'The old mill'], { top: 100, size: 20 }), ...body(200)],
        page('CHAPTER 1. THE OLD MILL', '1.1. WHEELS AND', '1.1 Wheels and axles'),
        page('CHAPTER 1. THE OLD MILL', '1.2. STONES', '1.2 Stones'),
        page('CHAPTER 1. THE OLD MILL', '1.3. SACKS', '1.3 Sacks'),
        page('CHAPTER 1. THE OLD MILL', 'NOT FOR SALE', '1.4 Flour'),
      ]),
    );
    assert.deepEqual(text.match(/CHAPTER|WHEELS|STONES|SACKS|SALE/g), ['CHAPTER', 'SALE']);
  });

  /** F3 is bold, and F4 is monospace. */
  const mixed = (top, size, ...parts) =>
    `BT 72 ${792 - top} Td ${parts.map(([font, text]) => `/${font} ${size} Tf (${text}) Tj`).join(' ')} ET`;

  it('keeps the code in a heading, but not that after a label', async () => {
    const page = (...parts) => [mixed(100, 10.5, ...parts), ...body(124)];
    const wrapped = '3. Why the miller counts all of his sacks again before he calls';
    const file = pdf([
      page(['F3', '1. Filling a '], ['F4', 'hopper'], ['F3', ' by hand']),
      page(['F3', '2. Calling '], ['F4', 'grind_slowly']),
      [mixed(88, 10.5, ['F3', wrapped]), ...page(['F4', 'deliver'])],
      page(['F3', '4. Usage: '], ['F4', 'mill --wheel']),
    ]);
    assert.deepEqual(headings(await readPdf(file)), [
      '1 1. Filling a hopper by hand',
      '1 2. Calling grind_slowly',
      `1 ${wrapped} deliver`,
    ]);
  });

  it('takes levels from the size of type', async () => {
    const page = (title, subtitle) => [
      ...column([title], { size: 18 }),
      ...column([subtitle], { top: 140, size: 13 }),
      ...body(170),
    ];
    const document = await readPdf(
      pdf([
        [
          ...page('Bees', 'Hives'),
          ...column(['Swarms'], { top: 400, size: 13 }),
          ...body(430),
          ...column(['Honey'], { top: 560, size: 18 }),
          ...body(600),
        ],
      ]),
    );
    assert.deepEqual(headings(document), ['1 Bees', '2 Hives', '2 Swarms', '1 Honey']);
  });

  it('prefers bookmarks, printed or not, and reads metadata', async () => {
    const pages = [[...column(['1 The mill'], { top: 70 }), ...column(first)], column(second)];
    const bookmarks = [
      ['The Mill', 0],
      ['The flood', 1],
    ];
    const document = await readPdf(pdf(pages, { bookmarks, trailer: '/Info << /Title (Mill) >>' }));
    assert.deepEqual(headings(document), ['1 1 The mill', '1 The flood']);
    assert.deepEqual(document.metadata, { title: 'Mill' });
  });

  it('joins the lines of a printed title as its bookmark spells it', async () => {
    const printed = [
      ['The water-', 'driven mill and its ma-', 'chinery'],
      ['Pre-', 'and post-flood repairs in', 'a terminal state'],
    ];
    const titles = [
      'The water-driven mill and its machinery',
      'Pre- and post-flood repairs in a terminal state',
    ];
    const pages = printed.map((lines) => [...column(lines), ...body(200)]);
    const document = await readPdf(pdf(pages, { bookmarks: titles.map((title, page) => [title, page]) }));
    assert.deepEqual(
      headings(document),
      titles.map((title) => `1 ${title}`),
    );
  });

  // Each turns the commands so that the page is shown upright, and points between the two paragraphs.
  for (const [rotate, matrix, view] of [
    [0, '1 0 0 1 0 0', '/FitR 0 100 612 520'],
    [90, '0 1 -1 0 792 0', '/XYZ 272 0 null'],
    [180, '-1 0 0 -1 612 792', '/FitH 272'],
    [270, '0 -1 1 0 -180 792', '/FitV 340'],
  ]) {
    it(`places a bookmark on a page that is turned by ${rotate}°`, async () => {
      const page = [`${matrix} cm`, ...column(['Bees fly.']), ...column(['Roofs leak.'], { top: 300 })];
      const bookmarks = [
        ['Hive', 0],
        ['House', 0, view],
      ];
      const { text } = await readPdf(pdf([page], { bookmarks, rotate }));
      assert.equal(text, 'Hive\n\nBees fly.\n\nHouse\n\nRoofs leak.\n');
    });
  }

  it('does not take skewed italics for larger type', async () => {
    const lines = column(['Bees fly', 'Far Afield', 'In June.']);
    lines[1] = lines[1].replace('72 680 Td', '1 0 0.4 1 72 680 Tm');
    assert.equal((await readPdf(pdf([lines]))).text, 'Bees fly Far Afield In June.\n');
  });

  it('says when a file is encrypted for a certificate', () =>
    assert.rejects(readPdf(pdf([column(first)], { trailer: '/Encrypt << /Filter /Adobe.PubSec /V 4 >>' })), {
      message: /is encrypted/,
    }));

  it('reads Chinese, from the sources and from the bundle', async () => {
    const input = pdf([['BT /F2 12 Tf 72 700 Td <d6d0cec4> Tj ET']]);
    assert.equal((await readPdf(input)).text, '中文\n');
    const cli = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));
    assert.equal(
      execFileSync(process.execPath, [cli, 'text', '--input-format', 'pdf', '-'], { input }).toString(),
      '中文\n',
    );
  });

  it('reads the rest of a page on which some text has no place', async () => {
    const { text } = await readPdf(
      pdf([[...column(['Bees fly.']), 'BT /F1 10 Tf (a) 0 0 1 72 600 Tm (Lost) Tj ET']]),
    );
    assert.equal(text, 'Bees fly.\n');
  });

  const key = `<${'ab'.repeat(32)}>`;
  for (const [cause, bytes] of Object.entries({
    scanned: pdf([['0 0 100 100 re f']]),
    encrypted: pdf([column(first)], {
      trailer: `/ID [<01> <01>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`,
    }),
    truncated: pdf([column(first), column(second)]).subarray(0, 1200),
    damaged: Buffer.from('%PDF-1.4\nnothing\n%%EOF'),
    'not a PDF': Buffer.from('<html>'),
  })) {
    it(`says when a file is ${cause}`, () =>
      assert.rejects(readPdf(bytes), { name: 'SeamsError', message: new RegExp(cause) }));
  }
});
