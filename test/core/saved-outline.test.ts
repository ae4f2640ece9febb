import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { Anchors } from '../../src/core/anchors/anchors.js';
import { formatCorrections, parseCorrections } from '../../src/core/corrections/file.js';
import { withInsertions } from '../../src/core/export/with-insertions.js';
import { resolveOptions } from '../../src/core/options/resolve.js';
import { findSaved } from '../../src/core/saved/find.js';
import { session } from '../corrections.js';
import { flatten, run, sample, topics } from '../support.js';

const markdown = { inputFormat: 'markdown' };
const shown = ({ outline }) => flatten(outline).map(({ start, title }) => [start, title]);

/** Each section is named by its opening words, and so is its end, if it has one. */
async function save(text, sections, corrections = [], given = {}) {
  const { document, analysis } = await run(text, given);
  const unitOf = (words) => analysis.units.findIndex(({ end }) => end > text.indexOf(words));
  const proposals = sections.map(([opening, title, { to, ...more } = {}]) => ({
    unit: unitOf(opening),
    end: to && unitOf(to),
    level: 'segment',
    title,
    ...more,
  }));
  return document.saveOutline({ ...resolveOptions(given), corrections }, proposals, 'tiny');
}

const solve = async (text, corrections, given = {}) => (await session(text, given, corrections)).solve();

describe('a saved outline', () => {
  const halves = [
    [topics.bees[0], 'Outdoors'],
    [topics.money[1], 'Indoors'],
  ];
  const thirds = [
    [topics.bees[0], 'Bees'],
    [topics.roof[0], 'House'],
    [topics.sky[0], 'Pastimes'],
  ];

  it('is the later of two that a merge left in one file', async () => {
    const [[a], [b]] = [await save(sample, halves), await save(sample, thirds)];
    const expected = shown(await solve(sample, [b]));
    assert.deepEqual(shown(await solve(sample, [a, b])), expected);
    const joined = { kind: 'outline', sections: [...a.sections, ...b.sections] };
    assert.deepEqual(shown(await solve(sample, [joined])), expected);
    assert.deepEqual(shown(await solve(sample, [b, a])), shown(await solve(sample, [a])));
  });

  it('keeps the other rows when one piece of a split section is refined', async () => {
    const text = await session(sample, {}, await save(sample, [[topics.bees[0], 'A year']]));
    for (const [first] of [topics.roof, topics.money])
      await text.do({ action: 'split', cursor: sample.indexOf(first) });
    const before = shown(await text.solve());
    const edges = [topics.bees[0], topics.roof[0], topics.money[0], undefined];
    for (const row of [0, 1, 2]) {
      const refined = await save(sample, [[edges[row], 'New', { to: edges[row + 1] }]], text.corrections);
      const after = shown(await solve(sample, refined));
      assert.deepEqual(
        after.map(([start]) => start),
        before.map(([start]) => start),
      );
      assert.equal(after[row][1], 'New');
    }
  });

  it('brings back no inferred subsection when a row is titled or refined again', async () => {
    const given = { sections: 1 };
    const text = await session(sample, given, await save(sample, [[topics.bees[0], 'A year']]));
    await text.do({ action: 'split', cursor: sample.indexOf(topics.bees[1]) });
    for (const proposal of [
      [topics.bees[0], 'New', { to: topics.bees[1] }],
      [topics.bees[1], 'New', { titleOnly: true }],
    ])
      assert.equal(
        shown(await solve(sample, await save(sample, [proposal], text.corrections), given)).length,
        2,
      );
  });

  it('keeps its later sections when one cut is added', async () => {
    const added = await save(sample, [[topics.bees[1], 'Honey']], await save(sample, thirds));
    assert.deepEqual(
      (await solve(sample, added)).outline.map(({ title }) => title),
      ['Bees', 'Honey', 'House', 'Pastimes'],
    );
  });

  it('keeps the notes of a section that gets a new title', async () => {
    const notes = [{ kind: 'decision', text: 'Buy a hive.', unit: 1 }];
    const first = await save(sample, [[topics.bees[0], 'A year', { notes }]]);
    const renamed = await save(sample, [[topics.bees[0], 'New', { titleOnly: true }]], first);
    const [{ title, notes: kept }] = (await solve(sample, renamed)).segments;
    assert.deepEqual([title, kept[0].text], ['New', 'Buy a hive.']);
  });

  it('groups its segments in its parts, also once those are renamed', async () => {
    const [bees, roof, money, sky] = [topics.bees[0], topics.roof[0], topics.money[0], topics.sky[0]];
    const part = { level: 'part' };
    const first = await save(sample, [
      ...[
        [bees, 'Home', part],
        [bees, 'Rule 7928'],
        [roof, 'Rule 8024'],
      ],
      ...[
        [money, 'Away', part],
        [money, 'Rule 7975'],
        [sky, 'Rule 8141'],
      ],
    ]);
    const renamed = await save(sample, [[money, 'Out', { ...part, titleOnly: true }]], first);
    assert.deepEqual(
      (await solve(sample, renamed)).outline.map((node) =>
        [node, ...node.children].map(({ title }) => title),
      ),
      [
        ['Home', 'Rule 7928', 'Rule 8024'],
        ['Out', 'Rule 7975', 'Rule 8141'],
      ],
    );
  });

  it('takes titles that differ only in a number, unless they count', async () => {
    const numbered = (numbers) =>
      save(
        sample,
        numbers.map((number, at) => [Object.values(topics)[at][0], `Rule ${number}`]),
      );
    assert.equal((await numbered([7928, 7975, 8024, 8141]))[0].sections.length, 4);
    await assert.rejects(numbered([5, 6, 7, 8]), /the same/);
  });

  it('can be read again if its author gave a blank name', async () => {
    const { document } = await run(sample);
    const corrections = await document.saveOutline(
      resolveOptions({}),
      [{ unit: 0, level: 'segment', title: 'All' }],
      ' ',
    );
    assert.deepEqual(parseCorrections(formatCorrections({ corrections }), 'file').corrections, corrections);
  });

  it('is reported as lost once all its text is gone', async () => {
    const saved = await save(sample, halves);
    for (const text of ['', 'Nothing of it is left.'])
      assert.equal((await solve(text, saved)).corrections[0].lost, 'gone');
  });

  it('tells apart near headings of one name', async () => {
    const openings = ['one', 'two', 'three'].map((name) => `# Usage\n\nCall number ${name} to begin.`);
    const text = openings.join('\n\n');
    const titles = ['Usage', 'Usage', 'Third'];
    const sections = openings.map((opening, at) => [opening, titles[at], { summary: `Number ${at}.` }]);
    const { segments } = await solve(text, await save(text, sections, [], markdown), markdown);
    assert.deepEqual(
      segments.map(({ summary }) => summary),
      ['Number 0.', 'Number 1.', 'Number 2.'],
    );
  });

  it('keeps a subsection that is named like its heading a subsection', async () => {
    const text = `# Bees\n\n${sample}`;
    const sections = [
      ['# Bees', 'A year'],
      ['# Bees', 'Bees', { level: 'subsection' }],
      [topics.roof[0], 'The rest', { level: 'subsection' }],
    ];
    const { segments } = await solve(text, await save(text, sections, [], markdown), markdown);
    assert.equal(segments.length, 1);
  });

  it('counts as read where a section opens with a row of stars', async () => {
    const text = `${topics.bees.join('\n\n')}\n\n§ ¶ §\n\n${topics.roof.join('\n\n')}`;
    const corrections = await save(text, [
      [topics.bees[0], 'Bees'],
      ['§', 'Roof'],
    ]);
    const { document } = await run(text);
    const plan = await document.plan(
      { ...resolveOptions({}), corrections },
      { by: 'tiny', wanted: 'sections' },
    );
    assert.deepEqual(plan.lines, []);
  });

  it('follows its sections when they are written as headings, edited, moved or deleted', async () => {
    const saved = await save(sample, thirds);
    const text = await session(sample, {}, saved);
    const written = withInsertions(sample, await text.missingHeadings());
    const titlesIn = async (edited) =>
      (await solve(edited, saved, markdown)).segments.map(({ title }) => title);
    const { bees, roof, money, sky, bread } = topics;
    assert.deepEqual(await titlesIn(written), ['Bees', 'House', 'Pastimes']);
    assert.deepEqual(await titlesIn(sample.replace(roof[0], roof[0].replace(' ', ' very '))), [
      'Bees',
      'House',
      'Pastimes',
    ]);
    assert.deepEqual(await titlesIn([sky, bread, bees, roof, money].flat().join('\r\n\r\n')), [
      'Pastimes',
      'Bees',
      'House',
    ]);
    assert.deepEqual(await titlesIn([bees, sky, bread].flat().join('\n\n')), ['Bees', 'Pastimes']);
  });
});

describe('a long saved outline', () => {
  it('is found again with few searches of the whole text', async () => {
    const paragraphs = Array.from({ length: 400 }, (_, at) =>
      Array.from({ length: 120 }, (_, word) => ((at * 120 + word + 1) ** 2 % 1_000_003).toString(36)).join(
        ' ',
      ),
    );
    const sections = paragraphs.map((opening, at) => [opening, `Number ${at} here`]);
    const saved = await save(paragraphs.join('\n\n'), sections);
    const edited = paragraphs.map((text, at) => (at % 2 ? `Typed. ${text}` : text.replace(' ', ' typed ')));
    const anchors = new Anchors((await run(edited.join('\n\n'))).analysis);
    const search = mock.method(anchors.letters, 'positionsOf');
    assert.equal(findSaved(anchors, saved).length, sections.length);
    const everywhere = search.mock.calls.filter((call) => call.arguments[1] === undefined);
    assert.ok(everywhere.length <= sections.length / 2, `${everywhere.length} searches`);
  });
});

describe('a title that a heading nearby had already', () => {
  it('is given all the same', async () => {
    const source = `${topics.bees.join('\n\n')}\n\nThe ladder came first. It was long.\n\n# Roof\n\n${topics.roof[0]}`;
    const cursor = source.indexOf('The ladder came');
    const text = await (await session(source, markdown)).do({ action: 'split', cursor });
    const rowIn = ({ segments }) => segments.find(({ start }) => start === cursor);
    await text.do({ action: 'rename', title: 'Roof', row: rowIn(await text.solve()) });
    assert.equal(rowIn(await text.solve()).title, 'Roof');
  });
});
