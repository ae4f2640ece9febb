import assert from 'node:assert/strict';
import fc from 'fast-check';
import { read as readPlainText } from '../../src/core/formats/readers/text.js';
import { assertWellFormed, blocksOf, run, topics, unitsOf, wrap } from '../support.js';

const prose = wrap(topics.bees[0], 70);
/** `~` stands for a paragraph. */
const book = (...parts) => parts.map((part) => part.replaceAll('~', prose)).join('\n\n');
const landmarks = (text) =>
  readPlainText(text).blocks.flatMap((block) =>
    'title' in block ? `${block.level ?? '-'} ${block.title}` : [],
  );
const check = (text, expected) => {
  for (const ending of ['\n', '\r\n', '\r'])
    assert.deepEqual(landmarks(text.replaceAll('\n', ending)), expected);
};

describe('headings in plain text', () => {
  const indented = prose.replace(/^/gm, '       ');

  it("finds a manual page's sections and subsections, and no capitals in its body", () =>
    check(
      book(
        'HIVE(1)        User Commands        HIVE(1)',
        'NAME\n       hive - count bees',
        `OPTIONS\n   Counting frames\n${indented}`,
        `   smoke()\n${indented}`,
        `ENVIRONMENT\n       HIVE_HOME\n              The folder of the hive.`,
        `       HIVE_SIZE\n              The number of its frames.`,
        'SEE ALSO\n       wax(1)',
      ),
      ['1 NAME', '1 OPTIONS', '2 Counting frames', '2 smoke()', '1 ENVIRONMENT', '1 SEE ALSO'],
    ));

  it('takes no speaker at the margin for a section', () =>
    check(
      book(
        ...Array(3)
          .fill(['ADA', 'BO', 'CY'])
          .flat()
          .map((name) => `${name}\n${indented}`),
      ),
      [],
    ));

  it('takes no minor part or stage direction for a heading', () => {
    const speeches = (...names) => names.map((name) => `${name}\n${indented}`);
    check(book(...speeches('ADA', 'BO', 'ADA (ASIDE)', 'BO (RISING)', 'PORTER')), []);
    const scene = speeches('ADA', 'BO', 'ADA', 'BO');
    check(book('THE BARN', ...scene, ...speeches('PORTER'), 'THE YARD', ...scene, ...speeches('NURSE')), [
      '1 THE BARN',
      '1 THE YARD',
    ]);
  });

  it('takes no line of indented verse for a subsection', () => {
    const poem =
      '      The river keeps no record\n    Of boats that it has borne.\n\n    When all the lamps are failing\n      I wait here for the morn.\n    The ferry does not come.';
    const titles = ['THE RIVER', 'WINTER', 'LAST THINGS'];
    check(
      book(...titles.flatMap((title) => [title, poem])),
      titles.map((title) => `1 ${title}`),
    );
  });

  it("finds a screenplay's scenes, whether speech or action opens them", () => {
    const scenes = ['INT. BARN - DAY', 'EXT. YARD - DAY', 'INT. HALL - DAY', 'EXT. ROAD - NIGHT'];
    const speech = `               ADA\n${indented}`;
    check(
      book(...scenes.flatMap((scene, index) => [scene, ...(index === 1 ? ['She waits.'] : []), speech])),
      scenes.map((scene) => `1 ${scene}`),
    );
  });

  const clauses = [`1. Keeping Bees. ${prose}`, `2. Rent.\n${prose}`, `3. End of the Lease. ${prose}`];

  it('finds numbered headings that run into their paragraphs', async () => {
    check(book(...clauses), ['1 1. Keeping Bees.', '1 2. Rent.', '1 3. End of the Lease.']);
    assert.deepEqual((await blocksOf(book(...clauses)))[1], ['prose', topics.bees[0]]);
  });

  it('leaves the line of such a heading whole when lines are the units', async () => {
    const text = book(...clauses);
    assert.deepEqual(await unitsOf(text, { unit: 'line' }), text.split(/\n+/));
  });

  it('takes them for a list where they are a small part of the text, or sentences', () => {
    check(book('~', '~', '~', ...clauses, '~', '~', '~'), []);
    check(book(...['1. Open', '2. Lift', '3. Close'].map((verb) => `${verb} every frame. ${prose}`)), []);
  });

  for (const openings of [
    ['Say no.', 'Do it now.', 'Ask for it.'],
    ['Lind, A.', 'Berg, B.', 'Holm, C.'],
    ['Prof. Lind left.', 'Mrs. Berg came.', 'Capt. Holm sat.'],
  ])
    it(`takes "1. ${openings[0]}" for no heading`, () =>
      check(book(...openings.map((opening, index) => `${index + 1}. ${opening} ${prose}`)), []));

  it('takes no numbered definition for a heading', () =>
    check(
      book('1. Terms', '1.1. "Hive" means the box of the\nKeeper.', '1.2. "Wax" means comb.', '2. Rent', '~'),
      ['1 1. Terms', '1 2. Rent'],
    ));

  it('finds releases that are named by their changes', () =>
    check(
      book(
        'Changes from 1.2 to 1.3:',
        '~',
        '* Changes in Hive 1.2',
        'No changes since 1.1',
        'v1.1: May 02 2022:',
        '~',
      ),
      ['1 Changes from 1.2 to 1.3', '1 Changes in Hive 1.2', '1 v1.1: May 02 2022'],
    ));

  it("counts an e-text's credit as front matter, and titles what follows by the work's name", async () => {
    const header = '*** START OF THIS PROJECT GUTENBERG EBOOK BEES ***';
    const text = book(header, 'Produced by Ada Lind and\nBo Berg', 'Of Bees', 'by Cy Holm', 'CHAPTER I', '~');
    assert.deepEqual(
      (await run(text)).outline.map(({ title, line }) => [title, line]),
      [
        ['Front matter', 1],
        ['Of Bees', 6],
        ['CHAPTER I', 10],
      ],
    );
  });

  it('puts chapters under books, with their names', () =>
    check(book('PREFACE', '~', 'BOOK ONE', 'CHAPTER I.\nThe Old Mill', '~', 'CHAPTER II', 'THE FLOOD', '~'), [
      '1 PREFACE',
      '1 BOOK ONE',
      '2 CHAPTER I. The Old Mill',
      '2 CHAPTER II: THE FLOOD',
    ]));

  for (const titles of [
    ['Erstes Kapitel', 'Zweites Kapitel'],
    ['1. Kapitel', '2. Kapitel'],
    ['§ 1 Geltungsbereich', '§ 2 Begriffe'],
    ['Chapitre premier', 'CHAPITRE II'],
    ['Глава первая', 'Глава 2. Дорога'],
    ['第一章 出发', '第十二章 归来'],
    ['الفصل الأول', 'الفصل الثاني: الرحلة'],
    ['अध्याय १', 'अध्याय दो'],
    ['I.', 'II.'],
    ['1', '2', '3'],
    ['一、背景', '二、方法'],
    ['THE MILL', 'THE FLOOD'],
    ['Budget review', 'Hiring plans', 'Next steps'],
  ]) {
    it(`reads ${titles[0]}`, () =>
      check(
        book(...titles.flatMap((title) => [title, '~'])),
        titles.map((title) => `1 ${title}`),
      ));
  }

  it('reads chapters in a text with no blank lines', () =>
    check('第一章 出发\n他走了很远的路。\n第二章 归来\n他终于回到了家。', [
      '1 第一章 出发',
      '1 第二章 归来',
    ]));

  it('reads underlines', () =>
    check(book('Mill\n====', '~', 'Wheel\n-----\n~', 'Flood\n=====', '~'), ['1 Mill', '2 Wheel', '1 Flood']));

  it('reads numbered sections after their contents', () =>
    check(
      book(
        'Table of Contents',
        '1. Scope ..... 2\n1.1. Terms ..... 2\n2. Format ..... 3',
        '1.  Scope',
        '~',
        '1.1.  Terms',
        '~',
        '2.  Format',
        '~',
      ),
      ['- Table of Contents', '1 1. Scope', '2 1.1. Terms', '1 2. Format'],
    ));

  it("keeps a chapter's own contents and its sections under it, and the book's at the top", async () => {
    const chapter = (number, name) => {
      const [first, second] = [`${number}.1. Tools`, `${number}.2. Work`];
      return [`Chapter ${number}. ${name}`, 'Table of Contents', first, second, first, '~', second, '~'];
    };
    const text = book(
      ...['Preface', '~', 'Contents', '1. Bees ..... 2\n2. Roofs ..... 3'],
      ...chapter(1, 'Bees'),
      ...chapter(2, 'Roofs'),
      ...['*** END OF THE PROJECT GUTENBERG EBOOK MILL ***', '~'],
    );
    const marked = (nodes) => nodes.filter(({ origin }) => origin === 'heading');
    assert.deepEqual(
      marked((await run(text)).outline).map((node) =>
        [node, ...marked(node.children)].map(({ title }) => title),
      ),
      [
        ['Preface'],
        ['Contents'],
        ['Chapter 1. Bees', 'Table of Contents', '1.1. Tools', '1.2. Work'],
        ['Chapter 2. Roofs', 'Table of Contents', '2.1. Tools', '2.2. Work'],
        ['Licence'],
      ],
    );
  });

  it('reads contents past an entry that wraps to three lines', () => {
    const long =
      '1.1. How do the bees of one hive find\n  their way home from a meadow that lies\n  beyond the river?';
    const entries = ['1. Bees', long, '2. Roofs', '2.1. Slates', '3. Mills'];
    for (const between of ['\n', '\n\n'])
      check(book('Contents', entries.join(between), 'Chapter 1. Bees', '~', 'Chapter 2. Roofs', '~'), [
        '- Contents',
        '1 Chapter 1. Bees',
        '1 Chapter 2. Roofs',
      ]);
  });

  it('reads contents past entries that look like sentences, if they come again', () => {
    const titles = [
      '1. 蜂の飼い方',
      '1.1. 巣箱を買いました。次は何?',
      '1.2. 蜂が逃げました。\n戻りません。',
      '2. 屋根の直し方',
    ];
    const text = book('目次', titles.join('\n'), ...titles.flatMap((title) => [title, '~']));
    const [contents] = readPlainText(text).blocks;
    assert.equal(text.slice(contents.start, contents.end), book('目次', titles.join('\n')));
  });

  it('knows contents in any language by their entries, which come again through the text', () => {
    const titles = ['1. Pszczoły', '2. Dachy', '3. Młyny'];
    const chapters = titles.flatMap((title) => [`Chapter ${title}`, '~']);
    const headings = titles.map((title) => `1 Chapter ${title}`);
    check(book('~', titles.join('\n'), ...chapters), ['- Contents', ...headings]);
    check(book('~', titles.join('\n'), ...chapters, ...Array(4).fill('~')), headings);
    check(book('~', titles.map((title) => `${title}.`).join('\n'), ...chapters), headings);
  });

  it('knows contents that have no title', () =>
    check(book('Chapter 1\nChapter 2\nChapter 3', 'Chapter 1', '~', 'Chapter 2', '~'), [
      '- Contents',
      '1 Chapter 1',
      '1 Chapter 2',
    ]));

  it('makes one node of a licence', () =>
    check(
      book(
        'Title: Mill',
        '*** START OF THE PROJECT GUTENBERG EBOOK MILL ***',
        '~',
        '*** END OF THE PROJECT GUTENBERG EBOOK MILL ***',
        'Section 1. Terms',
        '~',
      ),
      ['- Front matter', '- Licence'],
    ));

  for (const [name, parts] of Object.entries({
    lists: ['~', '1. Flour\n2. Water', '~', '1. Mix', '2. Knead', '3. Bake', '~'],
    shouts: ['~', '“GET OUT!”', '~', 'NEVER AGAIN!', '~'],
    signatures: ['~', 'Yours ever,', 'MARY', '~', 'With love,', 'JULIE', '~'],
    introductions: ['~', '举例来说：', '~', '分析结果：', '~', '看看数据：', '~'],
    references: ['~', 'Chapter 3 explains the rest.', '~', 'Part of it was lost.', '~', 'Book a table', '~'],
  })) {
    it(`finds none in ${name}`, () => check(book(...parts), []));
  }
});

describe('other structure in plain text', () => {
  it('drops scene breaks and emphasis marks', async () =>
    assert.deepEqual(await unitsOf('It was _very_ late.\n\n* * *\n\nSet max_line_count now.'), [
      'It was very late.',
      'Set max_line_count now.',
    ]));

  it('reads lists and tables', async () =>
    assert.deepEqual(
      await blocksOf('Bring these:\n- a rope that is\n  Long enough\n- a lamp\n\nItem    Price\nRope    12'),
      [
        ['prose', 'Bring these:'],
        ['list', 'a rope that is Long enough'],
        ['list', 'a lamp'],
        ['table', 'Item Price Rope 12'],
      ],
    ));

  it('gives a well-formed outline for any mix of lines', () => {
    const row = 'The left column runs on and on     while the right one goes its own way.\n';
    const line = fc.constantFrom(
      '',
      '',
      '\f',
      '* * *',
      '====',
      'CHAPTER I',
      'Contents',
      '1',
      '2 Aims',
      '- ',
      '- x',
      'A bro-',
      'ken _word_.',
      'LOUD',
      prose,
      row.repeat(5),
    );
    return fc.assert(
      fc.asyncProperty(fc.array(line, { maxLength: 30 }), async (lines) => {
        const text = `${lines.join('\n')}\nThe end.`;
        assertWellFormed(text, await run(text, { cutAt: 'unit', penalty: 0.1 }));
      }),
    );
  });
});

describe('pdftotext output', () => {
  it('reads a sentence across a page break, without the furniture', async () => {
    const text = 'Mill Report\n\nThe wheel was re-\n\n1\n\fMill Report\n\npaired in the ﬁrst week.\n\n2\n\f';
    assert.deepEqual(await unitsOf(text), ['The wheel was repaired in the first week.']);
    assert.deepEqual(
      readPlainText(text).pages.map(({ start }) => start),
      [0, text.indexOf('\f') + 1],
    );
  });

  it('drops the notice under the number of the first page', async () => {
    const notice = 'Proceedings of the Millers, pages 71–72,\nLeeds, 2012. c 2012 The Guild';
    const text = `The wheel was re-\n\n71\n${notice}\n\fpaired in the first week.\n\n72\n\f`;
    assert.deepEqual(await unitsOf(text), ['The wheel was repaired in the first week.']);
  });

  it('takes no page numbers from one stray form feed', () => {
    const text = `${prose}\n\f${topics.sky[0]}\n`;
    assert.equal(readPlainText(text).pages, undefined);
    assert.equal(readPlainText(`${text}\f`).pages.length, 2);
  });

  it('keeps a range of numbers and a long compound whole', async () =>
    assert.deepEqual(await unitsOf('The wheel of 1887-\n1894 was state-of-\nthe-art.\n\f'), [
      'The wheel of 1887-1894 was state-of-the-art.',
    ]));

  it('keeps a hyphen that the document uses elsewhere', async () =>
    assert.deepEqual(await unitsOf('A co-op is a co-\nop.\n\f'), ['A co-op is a co-op.']));
});
