import assert from 'node:assert/strict';
import fc from 'fast-check';
import { exportFormats } from '../../src/core/export/exports.js';
import { toSegmentFormat } from '../../src/core/export/segment-format.js';
import { markdownParser } from '../../src/core/formats/markdown/parser.js';
import { listSections } from '../../src/core/outline/listing.js';
import { assertWellFormed, blocksOf, flatten, run, topics, unitsOf, wrap } from '../support.js';

const markdown = { inputFormat: 'markdown' };
const fence = '```sh\n# not a heading\n\n\tmake. Then install.\n```';
const table = '| a | b |\n|---|---|\n| One. Two. | Three |';
const page = `---\ntitle: Notes\n---\n\n# Farm *notes*\n\n## Bees\n\n${topics.bees[0]}\n\n${fence}\n\nRoof\n----\n\n${table}\n\n${topics.roof[0]}\n`;

describe('Markdown', () => {
  for (const ending of ['\n', '\r\n', '\r', ' \n']) {
    it(`finds blocks in a file whose lines end in ${JSON.stringify(ending)}`, async () => {
      const kinds = (await blocksOf(page.replaceAll('\n', ending), markdown)).map(([kind]) => kind);
      assert.deepEqual(kinds, [
        'boilerplate',
        'heading',
        'heading',
        'prose',
        'code',
        'heading',
        'table',
        'prose',
      ]);
    });
  }

  it('reads the description of a figure or a logo, but not of a badge', async () => {
    const badges =
      '[![Build Status](https://ci.example/a.svg)](https://ci.example) ![Chat](https://img.shields.io/b)';
    const text = `# [![Hive](logo.png)](https://hive.example) ${badges}\n\n${badges}\n\n![A frame of comb](comb.png)\n`;
    assert.deepEqual(await unitsOf(text, markdown), ['Hive', '', 'A frame of comb']);
  });

  it('reads the text of a block of HTML without its tags, and exports it whole', async () => {
    const html = '<p align="center">\n<img src="logo.png">\n</p>\n\n<p>Wax &amp; <b>honey</b></p>';
    const text = `${html}\n\n[![Build](a.svg)](b)\n\nBees swarm.\n`;
    assert.deepEqual((await unitsOf(text, markdown)).filter(Boolean), ['Wax & honey', 'Bees swarm.']);
    const { analysis, ...segmentation } = await run(text, markdown);
    assert.equal(
      toSegmentFormat(analysis, segmentation),
      `${html.replace('\n\n', '\n')}\n[![Build](a.svg)](b)\n- Bees swarm.\n<SEGMENT>\n`,
    );
  });

  it('hides a first child that holds only the heading and badges', async () => {
    const { outline } = await run(
      '# Hive\n\n[![Build][a]](b)\n\n[a]: a.svg\n\n## Use\n\nOpen it.\n',
      markdown,
    );
    assert.deepEqual(
      outline[0].children.map(({ title, headingOnly }) => [title, headingOnly]),
      [
        ['Hive', true],
        ['Use', undefined],
      ],
    );
  });

  const rowsOf = async (text) => {
    const result = await run(text, markdown);
    assertWellFormed(text, result);
    return listSections(result.outline).map(
      ({ node, ancestors }) => ' '.repeat(ancestors.length) + node.title,
    );
  };

  for (const opening of [
    '[![Build](a.svg)](b)',
    '<p><img src="a.png"></p>\n\n&nbsp;',
    '<!-- Do not edit -->',
  ]) {
    it(`gives no row to the opening ${JSON.stringify(opening)}`, async () => {
      const text = `${opening}\n\n# Hive\n\nOpen it.\n`;
      assert.deepEqual(await rowsOf(text), ['Hive']);
      assert.deepEqual(
        (await run(text, markdown)).segments.map(({ title }) => title),
        ['Hive', 'Hive'],
      );
    });
  }

  it('gives the text before a first subheading a row only if it has enough prose', async () => {
    const under = (lead) => rowsOf(`# Hive\n\n${lead}\n\n## Use\n\nOpen it.\n`);
    for (const lead of [fence, table, '<p>Wax</p>', 'A tool for beekeepers.'])
      assert.deepEqual(await under(lead), ['Hive', ' Use']);
    assert.equal((await under(topics.bees[0])).length, 3);
  });

  it('lets no quoted heading close a section', async () => {
    const quote = '> > Old\n>\n> # Note\n> Wear a veil.\n>\n> <h1>Mind</h1>';
    const text = `# Hive\n\n## Open\n\n${quote}\n\n## Close\n\nGently.\n`;
    assert.deepEqual(await rowsOf(text), ['Hive', ' Open', ' Close']);
    assert.deepEqual((await blocksOf(text, markdown))[3], ['prose', 'Note']);
  });

  it('gives no row to badges between front matter and the first heading', async () => {
    const text = '---\ntitle: Hive\n---\n\n[![Build](a.svg)](b)\n\n# Hive\n\nOpen it.\n';
    assert.deepEqual(await rowsOf(text), ['Front matter', 'Hive']);
  });

  it('names a heading by its logo, and takes a row of badges for none', async () => {
    const text =
      '<h1><img src="a.png" alt="Hive &amp; Co logo"></h1>\n\n### [![Build](https://ci.example/badge.svg)](b)\n\n## Use\n\nOpen it.\n';
    assert.deepEqual(await rowsOf(text), ['Hive & Co', ' Use']);
  });

  describe('bold words as headings', () => {
    const headingsIn = async (text) =>
      (await blocksOf(text, markdown)).flatMap(([kind, words]) => (kind === 'heading' ? words : []));
    const paragraphs = (...leads) =>
      leads.map((lead, index) => lead + Object.values(topics)[index % 5][0]).join('\n\n');

    it('finds those that fill a paragraph, under the marked headings', async () => {
      const text = '# Farm\n\n**Bees**\n\nThey swarm.\n\n__The roof:__\n\nIt leaks.\n';
      assert.deepEqual(await rowsOf(text), ['Farm', ' Bees', ' The roof']);
    });

    it('finds those that run into a paragraph, and keeps the rest as prose', async () => {
      const text = paragraphs('**Bees.** ', '**The roof**: ', '**Money**\n');
      assert.deepEqual(await rowsOf(text), ['Bees', 'The roof', 'Money']);
      assert.deepEqual((await blocksOf(text, markdown))[3], ['prose', topics.roof[0]]);
    });

    for (const [name, text] of Object.entries({
      speakers: paragraphs('**Ada:** ', '**Bo:** ', '**Ada:** ', '**Bo:** ', '**Cy:** '),
      'speakers who each speak once': paragraphs('**Ada:** ', '**Bo Berg**: ', '**Cy:** '),
      'the guests of a chair': paragraphs(
        ...['Ada', 'Bo', 'Cy', 'Ada', 'Eli'].map((name) => `**${name}**\n`),
      ),
      'speakers with times': paragraphs(
        '**Ada (0:01)**\n',
        '**Bo 0:20**\n',
        '**Ada 1:05**\n',
        '**Bo [2:00]**\n',
      ),
      'speakers with directions': paragraphs(
        '**ADA.** ',
        '**BO.** ',
        '**ADA (aside).** ',
        '**BO (rising).** ',
      ),
      "an interviewer's turns": paragraphs('**Ada: Why?**\n\n', '**Ada: And then?**\n\n'),
      'stressed sentences': paragraphs('', '**Run.**\n\n', '**He was gone.**\n\n'),
      'signs and signatures': paragraphs('It read:\n\n**KEEP OUT**\n\n', 'Yours,\n\n**Bo Berg**\n\n'),
      'a title page': paragraphs('**Of Bees**\n\n**Ada Lind**\n\n**May 2020**\n\n'),
      callouts: paragraphs('**Note:** ', '**Warning:** ', '**Tip:** '),
      'the subjects of sentences': paragraphs('**Bees** and ', '**Slates** and ', '**Bills** and '),
      'the labels of a form': '**Date:** May\n\n**Place:** The barn\n\n**Chair:** Ada',
      links: '**[Bees](a)**\n\nThey swarm.\n\n**[Roof](b)**\n\nIt leaks.',
      'a single one': paragraphs('**Bees**\n\n'),
    }))
      it(`leaves ${name}`, async () => assert.deepEqual(await headingsIn(text), []));

    it('finds the long questions of a list as well as the short', async () => {
      const questions = [
        'Why?',
        'What do I do with a swarm that has settled on the far side of the wall?',
        'When?',
      ];
      assert.deepEqual(await headingsIn(paragraphs(...questions.map((one) => `**${one}**\n\n`))), questions);
    });

    it('leaves labels that come back under each marked heading', async () => {
      const entry = (name) => `## ${name}\n\n${paragraphs('**Params**\n\n', '', '**Example**\n\n', '')}`;
      assert.deepEqual(await headingsIn(['open', 'close'].map(entry).join('\n\n')), ['open', 'close']);
    });

    it('leaves labels over little text where headings are marked', async () => {
      const text = '# A\n\n## B\n\n**Bad**\n\nShake the frame.\n\n**Good**\n\nLift the frame.';
      assert.deepEqual(await headingsIn(text), ['A', 'B']);
    });

    it('puts no heading into the sentence that one runs into', async () => {
      const { bees, roof, money, sky } = topics;
      const text = [
        `**Farm.** ${bees[0]}`,
        ...bees.slice(1),
        ...roof,
        `**Money.** ${money[0]}`,
        `**Sky.** ${sky[0]}`,
      ].join('\n\n');
      const { analysis, ...segmentation } = await run(wrap(text, 70), { ...markdown, sections: 4 });
      const written = exportFormats.markdown.write({
        analysis,
        segmentation,
        file: 'a.md',
        warn: assert.fail,
      });
      assert.ok(written.startsWith(`# Farm\n\n${wrap(text, 70).slice(0, 1000)}`));
      assert.match(written, /^## /m);
    });

    it('exports each as a marked heading', async () => {
      const { analysis, ...segmentation } = await run(
        '# Farm\n\n**Bees**\n\nA.\n\n**Roof**\n\nB.\n',
        markdown,
      );
      assert.equal(
        exportFormats.markdown.write({ analysis, segmentation, file: 'a.md', warn: assert.fail }),
        '# Farm\n\n## Bees\n\n**Bees**\n\nA.\n\n## Roof\n\n**Roof**\n\nB.\n',
      );
    });
  });

  it('makes headings fixed nodes at any penalty', async () => {
    const { outline } = await run(page, { ...markdown, penalty: 1000 });
    assert.deepEqual(
      flatten(outline).map(({ title, origin, headingOnly, line }) => [
        title,
        headingOnly ? 'hidden' : origin,
        line,
      ]),
      [
        ['Front matter', 'heading', 1],
        ['Farm notes', 'heading', 5],
        ['Farm notes', 'hidden', 5],
        ['Bees', 'heading', 7],
        ['Roof', 'heading', 17],
      ],
    );
  });

  it('never cuts inside a fence, a table or front matter, or after a heading', async () => {
    const result = await run(page, { ...markdown, sections: 100 });
    assertWellFormed(page, result);
    const pieces = result.segments.map(({ start, end }) => page.slice(start, end));
    for (const whole of [fence, `Roof\n----\n\n${table}`, '---\ntitle: Notes\n---', '## Bees\n\nWe bought']) {
      assert.ok(
        pieces.some((piece) => piece.includes(whole)),
        whole,
      );
    }
  });

  it('reads headings as prose on request', async () => {
    const kinds = (await blocksOf('# One\n\nText.', { ...markdown, useHeadings: false })).map(
      ([kind]) => kind,
    );
    assert.deepEqual(kinds, ['prose', 'prose']);
  });

  it('takes a no-break space after # for a space', async () => {
    assert.deepEqual(await blocksOf('##\u00a0Two', markdown), [['heading', 'Two']]);
  });

  it('takes a rule at the top for a rule', async () => {
    assert.deepEqual(await blocksOf('---\n\nSome text.\n\n---\n', markdown), [['prose', 'Some text.']]);
  });

  it('leaves markup out of sentences', async () => {
    const text =
      '> **Bold.** See [the docs](http://a.b/c. "Title") &amp; more\\*.\n> `npm` runs.\n\n1. First\n   - [x] Second';
    assert.deepEqual(await unitsOf(text, markdown), [
      'Bold.',
      'See the docs & more*.',
      'npm runs.',
      'First',
      'Second',
    ]);
  });

  for (const [text, read = text] of [
    ['Call open(hive[, smoke]) on frames[1], grid[i][j] or rows[[i]] [sic]'],
    ['Try vec![1, 2] or tools[name](hive, smoke)'],
    ['The [old  *Hive*], [wax][] and [comb][WAX]', 'The old Hive, wax and comb'],
    ['Not [wax][comb], but [*this*]', 'Not [wax][comb], but [this]'],
    ['See [open(hive[, smoke])](#open "Open") and [[1]](#one)', 'See open(hive[, smoke]) and [1]'],
    ['See [[Queen cells]]', 'See Queen cells'],
  ])
    it(`keeps the brackets that make no link in ${text}`, async () => {
      const definitions = '[Old *hive*]: a.md\n\n> 1. [wax]: b.md\n\n[sic]: Yes.';
      assert.deepEqual((await blocksOf(`# ${text}\n\n${definitions}`, markdown))[0], ['heading', read]);
    });

  it('keeps a word in angle brackets, unless it is a tag', async () => {
    const text = 'Run switch <branch> on a List<String>,<br>then press <kbd>Enter</kbd>.';
    assert.deepEqual(await blocksOf(text, markdown), [
      ['prose', 'Run switch <branch> on a List<String>, then press Enter.'],
    ]);
  });

  it('leaves struck words out of sentences, but not out of a heading', async () => {
    assert.deepEqual(await blocksOf('# ~~Old~~ plan\n\nWe meet on ~~Monday~~ Tuesday.', markdown), [
      ['heading', 'Old plan'],
      ['prose', 'We meet on Tuesday.'],
    ]);
  });

  it('passes over no markup and no address with the plain text', () => {
    const thorough = markdownParser.configure({ remove: ['PlainText'] });
    const pieces = [
      ...['word', 'é', ' ', '\n', '.', '-', '_', '*', '~~', '`', '\\', '!', '[', ']', '(x)', '[^1]', '{#id}'],
      ...['&amp;', '<b>', 'www.', 'http://', 'https://', 'mailto:', 'xmpp:', '@', 'a_b@', 'example.org/'],
    ];
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 }), (text) => {
        assert.deepEqual(markdownParser.parseInline(text, 5), thorough.parseInline(text, 5));
      }),
      { numRuns: 5000 },
    );
  });

  it('exports inline markup, headings and code as they are', async () => {
    const result = await run(
      `# Title\n\n**Bold.** See [docs](a.md).\n\n- Item\n\n${fence}\n\n    indented\n`,
      markdown,
    );
    assert.equal(
      toSegmentFormat(result.analysis, result),
      `# Title\n- **Bold.**\n- See [docs](a.md).\n- Item\n${fence}\n    indented\n<SEGMENT>\n`,
    );
  });
});
