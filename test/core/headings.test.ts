import assert from 'node:assert/strict';
import fc from 'fast-check';
import { read } from '../../src/core/formats/readers/text.js';
import { findStructure, findStructurePausing } from '../../src/core/headings/structure.js';
import { topics, wrap } from '../support.js';

const prose = wrap(`${topics.bees[0]} ${topics.roof[0]}`, 70);

/** `~` stands for a paragraph. */
function inText(...parts) {
  const { blocks } = read(parts.map((part) => part.replaceAll('~', prose)).join('\n\n'));
  return blocks.flatMap((block) => ('title' in block ? `${block.level ?? '-'} ${block.title}` : []));
}

/** Each page has `~` for a paragraph, and other lines as a text, or as a text with its type. */
function onPages(...pages) {
  const lines = pages.flatMap((parts, page) =>
    parts.flatMap((part) => {
      const [text, type] = [part].flat();
      const texts = (text === '~' ? prose : text).split('\n');
      return texts.map((text, index) => ({ text, indent: 0, blanksBefore: +!index, page, size: 1, ...type }));
    }),
  );
  return findStructure(lines).landmarks.map(({ level, title }) => `${level ?? '-'} ${title}`);
}

const large = (text, size = 1.4) => [text, { size, bold: true }];
const bold = (text) => [text, { bold: true }];
const sections = (...titles) => titles.flatMap((title) => [title, '~']);
const flat = (titles) => titles.map((title) => `1 ${title}`);

describe('the levels of headings', () => {
  it('makes no preface the parent of the book', () => {
    for (const preface of ['PREFACE', 'TO THE READER'])
      assert.deepEqual(
        inText(...sections(`\n\n${preface}`, ...['I', 'II', 'III', 'IV'].map((number) => `\n\n${number}`))),
        flat([preface, 'I', 'II', 'III', 'IV']),
      );
  });

  it("puts no chapter under the preface's last section", () => {
    const chapters = ['Chapter 1. Bees', '1.1. Hives', '1.2. Swarms', 'Chapter 2. Roofs', '2.1. Slates'];
    for (const last of [[], ['3.1. Neighbours']])
      assert.deepEqual(
        inText(
          ...sections('1. Aims', '2. Readers', '3. Thanks', ...last),
          ...sections(...chapters).map((part) => part.replace('~', '~ ~')),
        )
          .slice(-5)
          .map(([level]) => level),
        ['1', '2', '2', '1', '2'],
      );
  });

  it("puts an epilogue's chapters under it", () =>
    assert.deepEqual(
      inText('BOOK ONE', ...sections('CHAPTER I', 'CHAPTER II'), 'EPILOGUE', 'CHAPTER I', '~'),
      [...['1 BOOK ONE', '2 CHAPTER I', '2 CHAPTER II'], ...['1 EPILOGUE', '2 CHAPTER I']],
    ));

  it('puts numbered epilogues beside the books', () => {
    const parts = ['BOOK ONE', 'BOOK TWO', 'FIRST EPILOGUE', 'SECOND EPILOGUE'];
    assert.deepEqual(
      inText(...parts.flatMap((part) => [part, ...sections('CHAPTER I', 'CHAPTER II')])),
      parts.flatMap((part) => [`1 ${part}`, '2 CHAPTER I', '2 CHAPTER II']),
    );
  });

  it('keeps the numbered parts of a first story inside it', () =>
    assert.deepEqual(inText('THE MILL', ...sections('I', 'II', 'III', 'THE FLOOD', 'THE FERRY')), [
      ...['1 THE MILL', '2 I', '2 II', '2 III'],
      ...['1 THE FLOOD', '1 THE FERRY'],
    ]));

  it('puts titles under those that look the same but have no text', () =>
    assert.deepEqual(
      inText(
        ...sections('RAIN', 'WIND'),
        'BY DAY',
        ...sections('THE COW', 'THE SUN'),
        'BY NIGHT',
        'THE MOON',
        '~',
      ),
      ['1 RAIN', '1 WIND', '1 BY DAY', '2 THE COW', '2 THE SUN', '1 BY NIGHT', '2 THE MOON'],
    ));

  it('nests numerals, letters and figures as they are used', () =>
    assert.deepEqual(
      inText(...sections('I. Bees', 'A. Hives', 'B. Wax', 'C. Honey', 'II. Roofs', 'III. Fees')),
      [...['1 I. Bees', '2 A. Hives', '2 B. Wax', '2 C. Honey'], ...['1 II. Roofs', '1 III. Fees']],
    ));
});

describe('headings that their family vouches for', () => {
  it('finds a title that wraps over four lines', () => {
    const title =
      'IN WHICH THE MILLER LOSES HIS WHEEL\nAND HIS LOWER FLOOR\nAND IS LEFT WITH NOTHING\nBUT A BILL';
    assert.deepEqual(
      inText(...sections('CHAPTER I.\nTHE MILL', `CHAPTER II.\n${title}`)),
      flat(['CHAPTER I. THE MILL', `CHAPTER II. ${title.replaceAll('\n', ' ')}`]),
    );
  });

  for (const titles of [
    ['Tratado Primero', 'Tratado Segundo', 'Tratado Tercero'],
    ['Voyage 1: The Coast', 'Voyage 2: The Islands', 'Voyage 3: Home'],
    ['One', 'Two', 'Three'],
    ['SCENE I. A barn.', 'SCENE II. Another part of the yard.'],
    ['第一章出发', '第二章归来'],
    ['1장. 벌 치기', '2장. 지붕 고치기'],
    ['1章 出発', '2章 帰還'],
    ['Budget review', 'Who pays?', 'Hiring plans', 'Next steps'],
  ])
    it(`reads "${titles[1]}"`, () => assert.deepEqual(inText(...sections(...titles)), flat(titles)));

  it('finds a wrapped title whose last line seems to open a column', () => {
    const [first, second] = ['1. The keeping of bees on the roof of a mill by a river', '(in winter)'];
    assert.deepEqual(
      onPages([large(first), large(second), '~'], [large('2. Roofs'), '~']),
      flat([`${first} ${second}`, '2. Roofs']),
    );
  });

  it('finds a long title that is underlined in full', () => {
    const titles = ['Hives', `Tools: ${'"smoker", "veil", '.repeat(8)}"knife"`, 'Honey'];
    const underlined = titles.map((title) => `${title}\n${'-'.repeat(title.length)}`);
    assert.deepEqual(inText(...sections(...underlined)), flat(titles));
  });

  it('finds a long question among short ones', () => {
    const long =
      '1.2. What tells the bees of one hive from those of another hive in the same meadow? Why should a keeper who has only one hive care about any of that?';
    const titles = ['1.1. What is a hive?', long, '1.3. Who keeps it?', '1.4. Where does it stand?'];
    const indented = prose.replace(/^/gm, '    ');
    assert.deepEqual(inText(...titles.flatMap((title) => [wrap(title, 70), indented])), flat(titles));
  });

  it('puts no numbered clauses under the last heading that was inserted above them', () => {
    const clauses = ['1. Hives', '2. Frames', '3. Honey', '4. Wax', '5. Smoke'];
    assert.deepEqual(
      inText(...sections('# Aims', '# Terms', ...clauses)),
      flat(['Aims', 'Terms', ...clauses]),
    );
  });

  it('takes no row of dashes for a listing that a heading would interrupt', () => {
    const rule = '----------\nSigned by the miller.';
    assert.deepEqual(
      inText('== Bees', '~', rule, '== Roofs', '~', rule, '== Mills', '~'),
      flat(['Bees', 'Roofs', 'Mills']),
    );
  });

  it("finds AsciiDoc's headings under their anchors, and none in its listings", () => {
    const listing = (fence, ...lines) => [fence, ...lines, fence].join('\n');
    assert.deepEqual(
      inText(
        ...['[[bees]]\n== Bees', '~', listing('------------', '$ hive count'), '~'],
        ...[
          '[[frames]]\n=== Frames',
          '~',
          `[source]\n${listing('----', '$ hive list', '', 'Two Frames')}`,
          '~',
        ],
        ...['[[roofs]]\n== Roofs', '~', listing('....', 'roof(1)', '', 'NAME', '----', 'roof'), '~'],
      ),
      ['1 Bees', '2 Frames', '1 Roofs'],
    );
  });

  it('finds a chapter without a number among those that have one', () => {
    const titles = [
      'Chapter 1: The Mill',
      'The Years Between',
      'Chapter 2: The Flood',
      'Chapter 3: The Bill',
    ];
    assert.deepEqual(onPages(...titles.map((title) => [large(title), '~'])), flat(titles));
    const typed = ['I. THE MILL', 'THE YEARS BETWEEN', 'II. THE FLOOD', 'III. THE BILL'];
    assert.deepEqual(inText(...sections(...typed.map((title) => `\n\n${title}`))), flat(typed));
  });

  it('finds the tenth of ten findings, though it is a long sentence', () => {
    const last =
      '10. The committee kept no record of who had the keys to the barn, or of\nwhen they were lent.';
    const titles = [...Array.from('ABCDEFGHI', (name, index) => `${index + 1}. Hive ${name} was weak`), last];
    assert.deepEqual(inText(...sections(...titles)), flat(titles.map((title) => title.replace('\n', ' '))));
  });

  it('takes no first line of a chapter for its name, where the others have none', () =>
    assert.deepEqual(
      inText(...sections('I', 'II\n\nNothing But Rain', 'III', 'IV')),
      flat(['I', 'II', 'III', 'IV']),
    ));

  it('finds underlined titles that open with a star, but no last item above a rule', () => {
    const titles = ['养蜂（BEES）', '屋顶（ROOFS）'];
    const underlined = titles.map((title) => `* ${title}\n${'-'.repeat(16)}`);
    assert.deepEqual(inText(...sections(...underlined, `* Honey\n${'-'.repeat(70)}`)), flat(titles));
  });

  it('finds underlined versions', () =>
    assert.deepEqual(
      inText(...sections('VERSION 1.2\n===========', 'VERSION 1.1\n===========')),
      flat(['VERSION 1.2', 'VERSION 1.1']),
    ));

  it('finds short lines with their text right below', () =>
    assert.deepEqual(inText('Bees\n~', 'The roof\n~', 'Fees\n~'), flat(['Bees', 'The roof', 'Fees'])));

  for (const type of [{ bold: true }, { smallCaps: true }])
    it(`finds lines of the body's size that are ${Object.keys(type)}`, () => {
      const titles = ['Roof repairs', 'Summer regatta', 'Membership fees'];
      assert.deepEqual(onPages(...titles.map((title) => [[title, type], '~'])), flat(titles));
    });
});

describe('lines that look like headings', () => {
  const chapters = ['1 Bees', '2 Roofs', '3 Fees'];
  const pages = chapters.map((title) => [large(title), '~']);

  it('keeps only the title of a cover', () => {
    const cover = [
      large('The Farm', 2),
      large('Ada Lind'),
      large('Second edition'),
      bold('The Guild, Leeds'),
    ];
    assert.deepEqual(onPages(cover, ['~'], ...pages), flat(['The Farm', ...chapters]));
  });

  it('leaves the entries of the contents', () => {
    const contents = [large('Contents'), ...chapters.map((title, index) => bold(`${title}   ${index + 2}`))];
    assert.deepEqual(onPages(contents, ...pages), ['- Contents', ...flat(chapters)]);
  });

  for (const [name, texts, type] of [
    ['the labels of charts', ['Index', 'Sacks Ground', 'Years'], { font: 'sans', size: 0.96, inset: 20 }],
    ['legends', ['Wheat', 'Barley', 'Oats'], { font: 'sans', size: 1.16, inset: 30 }],
    ['code', ['Mill.open()', 'Mill.grind(sacks)', 'Mill.close()'], { italic: true, monospace: true }],
  ])
    it(`leaves ${name}`, () => {
      const page = (text, index) => [
        large(`${index + 1} Mill`),
        '~',
        [text, { spaceAbove: 1, ...type }],
        '~',
      ];
      assert.deepEqual(onPages(...texts.map(page)), flat(['1 Mill', '2 Mill', '3 Mill']));
    });

  it('leaves an indented step whose number would go on from the sections', () => {
    const indented = prose.replace(/^/gm, '    ');
    const titles = ['1.1. Hives', '1.2. Swarms', '2.1. Slates', '2.2. Gutters', '3.1. Wheels', '3.2. Stones'];
    const parts = titles.flatMap((title) => [title, indented]);
    parts.splice(8, 0, '     3. Ring Mr Hale', indented);
    assert.deepEqual(inText(...parts), flat(titles));
  });

  it('leaves a running head that repeats its chapter', () =>
    assert.deepEqual(
      onPages([large('Chapter 1: Bees'), '~'], ['CHAPTER 1. BEES', '~'], [large('Chapter 2: Roofs'), '~']),
      flat(['Chapter 1: Bees', 'Chapter 2: Roofs']),
    ));

  it("leaves a textbook's definitions and examples, and its captions", () => {
    const page = (number) =>
      ['Definition', 'Example', 'Figure'].flatMap((word) => [bold(`${word} ${number}`), '~']);
    assert.deepEqual(onPages(...pages.map((own, index) => [...own, ...page(index + 1)])), flat(chapters));
  });

  const terms = ['left', 'right', 'up'].map(
    (way) => `'move-${way} (C-${way[0]})'\n${prose.replace(/^/gm, '     ')}`,
  );
  const stanza =
    'The river keeps no record\nOf boats that it has borne\nWhen all the lamps are failing\nI wait here';
  for (const [name, parts] of Object.entries({
    'terms above their definitions': ['~', ...terms, '~'],
    'the steps of a method': ['~', '~', '~', ...sections('Step 1.', 'Step 2.', 'Step 3.'), '~', '~', '~'],
    'numbered speakers': sections('Speaker 1: Yes.', 'Speaker 2: No.', 'Speaker 1: Why?', 'Speaker 3: So.'),
    'a list of short items': ['~', 'Bring these:', 'Rope', 'A lamp', 'Dry socks', 'Bread', '~'],
    'a list of numbered names': ['~', '1. OPEN', '2. LIFT', '3. CLOSE', '~'],
    verse: [stanza, stanza.replace('river', 'harbour'), stanza.replace('river', 'long canal')],
    'a letter': [
      'Ada Lind\n4 Mill Lane\nLeeds',
      '3 May 2020',
      'Dear Bo,',
      '~',
      '~',
      'Yours,',
      'Ada',
      'P.S.',
      '~',
    ],
  }))
    it(`finds none in ${name}`, () => assert.deepEqual(inText(...parts), []));
});

describe('the structure of any lines', () => {
  it('loses no text, and has landmarks in order that never overlap', () => {
    const texts = [
      '1',
      '2. Aims. It is so.',
      '1.1 Terms',
      'II',
      'Chapter 2',
      'Contents',
      '====',
      'LOUD',
      'Bees',
    ];
    const line = fc.record({
      text: fc.constantFrom(...texts, 'A ... 3', topics.bees[0]),
      indent: fc.constantFrom(0, 0, 4),
      blanksBefore: fc.constantFrom(0, 1, 1, 3),
      page: fc.constantFrom(0, 0, 1),
      size: fc.constantFrom(undefined, 1, 1.5),
      bold: fc.boolean(),
      lead: fc.constantFrom(undefined, undefined, 4),
    });
    const letters = (lines) => lines.map(({ text }) => text.replaceAll(' ', '')).join('');
    fc.assert(
      fc.property(fc.array(line, { maxLength: 40, size: 'max' }), (given) => {
        const { lines, landmarks } = findStructure(given);
        assert.equal(letters(lines), letters(given));
        landmarks.forEach(({ first, end }, index) =>
          assert.ok(first < end && end <= (landmarks[index + 1]?.first ?? lines.length)),
        );
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('finding headings with pauses', () => {
  const lines = Array.from({ length: 40 }, (_, at) => [`Chapter ${at + 1}`, ...prose.split('\n')]).flatMap(
    (own) => own.map((text, at) => ({ text, indent: 0, blanksBefore: +(at < 2), page: 0 })),
  );

  it('gives the same headings', async () => {
    const found = await findStructurePausing(lines, async () => {});
    assert.equal(found.landmarks.length, 40);
    assert.deepEqual(found, findStructure(lines));
  });

  it('can be cancelled among the candidates', async () => {
    let pauses = 0;
    const pause = async () => assert.ok(++pauses < 20, 'cancelled');
    await assert.rejects(findStructurePausing(lines, pause), /cancelled/);
  });
});
