import assert from 'node:assert/strict';
import fc from 'fast-check';
import { SeamsError } from '../../src/core/errors.js';
import { session } from '../corrections.js';
import { flatten, sample, topics } from '../support.js';

const at = (paragraph, text = sample) => text.indexOf(paragraph);
const [roof, money, sky, bread] = [topics.roof, topics.money, topics.sky, topics.bread].map(([first]) =>
  at(first),
);
const titled = ({ outline }, title) => flatten(outline).filter((node) => node.title === title);
const penalties = [0.01, 1, 1000].map((penalty) => ({ penalty }));
const guide = Object.entries({
  Bees: topics.bees,
  Oops: topics.roof,
  Rest: [...topics.money, ...topics.sky, ...topics.bread],
})
  .map(([title, paragraphs]) => [`# ${title}`, ...paragraphs].join('\n\n'))
  .join('\n\n');
const markdown = { inputFormat: 'markdown' };

describe('corrections', () => {
  for (const given of [{}, { method: 'greedy' }, { method: 'tiling' }, { unit: 'word' }]) {
    it(`hold at every penalty, count and length with ${JSON.stringify(given)}`, async () => {
      const pin = sample.indexOf('. ', at(topics.bees[1])) + 2;
      const made = await session(sample);
      made.do({ action: 'split', cursor: pin + 1 }).do({ action: 'merge', cursor: sky + 9 });
      const text = await session(sample, given, made.corrections);
      for (const more of [
        ...penalties,
        { sections: 1 },
        { sections: 25 },
        { targetLength: 2 },
        { maxLength: 3 },
      ]) {
        const nodes = flatten(text.solve(more).outline);
        assert.ok(text.starts(more).includes(pin));
        assert.ok(nodes.some(({ start, origin }) => start === pin && origin === 'pinned'));
        assert.deepEqual(
          nodes.filter(({ start }) => money < start && start < bread),
          [],
        );
      }
      assert.equal(text.starts({ sections: 4 }).length, 4);
    });
  }

  it('let a split override a merge, and a merge the split', async () => {
    const text = await session(sample);
    assert.ok(!text.do({ action: 'merge', cursor: money }).starts().includes(money));
    assert.ok(text.do({ action: 'split', cursor: money }).starts().includes(money));
    assert.ok(!text.do({ action: 'merge', cursor: money }).starts().includes(money));
    assert.equal(text.corrections.length, 1);
  });

  it('leave text that is added after a merged last section free', async () => {
    const { corrections } = (await session(sample.slice(0, sky))).do({ action: 'merge', cursor: money });
    const starts = (await session(sample, {}, corrections)).starts();
    assert.ok(!starts.includes(money) && starts.includes(bread));
  });

  it('keep a merge to its place when the text at one edge is deleted or moved away', async () => {
    const { corrections } = (await session(sample)).do({ action: 'merge', cursor: money });
    const [first, last] = [topics.roof[0], topics.money[1]];
    const without = (paragraph) => sample.replace(paragraph, '');
    for (const edited of [
      without(first),
      without(last),
      `${first}\n\n${without(first)}`,
      `${without(last)}\n${last}`,
    ]) {
      const starts = (await session(edited, {}, corrections)).starts({ penalty: 0.01 });
      const cuts = [topics.bees[2], topics.money[0], topics.bread[0]].map((text) =>
        starts.includes(at(text, edited)),
      );
      assert.deepEqual(cuts, [true, false, true]);
    }
  });

  it('move the nearest boundary with its title, there and back', async () => {
    const text = await session(sample);
    text.do({ action: 'rename', title: ' The\nroof ', row: { start: roof, end: money } });
    for (const cursor of [at(topics.roof[1]), roof, at(topics.bees[2])]) {
      assert.deepEqual(text.do({ action: 'move', cursor }).starts(), [0, cursor, money, sky, bread]);
      assert.equal(titled(text.solve(), 'The roof')[0].start, cursor);
    }
  });

  it('merge a false heading away, and rename a true one', async () => {
    const text = await session(guide, markdown);
    text.do({ action: 'merge', cursor: at('# Oops', guide) });
    text.do({ action: 'rename', title: 'Hives', row: text.solve().outline[0] });
    for (const more of penalties) {
      const roots = text.solve(more).outline.map(({ title, origin }) => `${title} ${origin}`);
      assert.deepEqual(roots, ['Hives heading', 'Rest heading']);
    }
  });

  it('keep the title of a first child apart from its heading', async () => {
    const text = await session(guide, markdown);
    text.do({ action: 'rename', title: 'Money', row: text.solve().outline[2].children[0] });
    for (const more of penalties) {
      const { title, children } = text.solve(more).outline[2];
      assert.deepEqual([title, children[0].title], ['Rest', 'Money']);
    }
  });

  it('keep the titles of parts and subsections at any penalty, without reshaping the outline', async () => {
    const shape = ({ outline }) => flatten(outline).map(({ start, end }) => [start, end]);
    for (const [source, given] of [
      [Array(4).fill(sample).join('\n'), {}],
      [sample, { sections: 1 }],
    ]) {
      const text = await session(source);
      const before = text.solve(given);
      const rows = flatten(before.outline).slice(0, 9);
      assert.ok(rows[0].children.length > 0);
      rows.forEach((row, index) => text.do({ action: 'rename', title: `Name ${index}`, row }, given));
      assert.deepEqual(shape(text.solve(given)), shape(before));
      for (const more of penalties) {
        const result = text.solve(more);
        rows.forEach(({ start }, index) =>
          assert.deepEqual(
            titled(result, `Name ${index}`).map((node) => node.start),
            [start],
            `${index} ${more.penalty}`,
          ),
        );
      }
    }
  });

  it('replace a title, and drop it for an empty one', async () => {
    const text = await session(sample);
    const row = text.solve().outline[1];
    text.do({ action: 'rename', title: 'One', row }).do({ action: 'rename', title: 'Two', row });
    assert.deepEqual(
      text.corrections.map(({ title }) => title),
      ['Two'],
    );
    assert.deepEqual(text.do({ action: 'rename', title: ' ', row }).corrections, []);
  });

  it('are reported and kept when lost, and hold again when the text returns', async () => {
    const { corrections } = (await session(sample)).do({ action: 'split', cursor: at(topics.roof[1]) });
    const without = await session(sample.replace(topics.roof[1], ''), {}, corrections);
    assert.deepEqual(without.solve().corrections, [{ correction: corrections[0], lost: 'gone' }]);
    without.do({ action: 'merge', cursor: sample.length });
    assert.ok((await session(sample, {}, without.corrections)).starts().includes(at(topics.roof[1])));
    assert.equal((await session('', {}, corrections)).solve().corrections[0].lost, 'gone');
  });

  it('refuse what cannot be done, and say why', async () => {
    const text = await session(guide, markdown);
    assert.throws(() => text.do({ action: 'merge', cursor: 0 }), /first section/);
    assert.throws(() => text.do({ action: 'split', cursor: at('# Oops', guide) }), /already starts/);
    assert.throws(() => text.do({ action: 'split', cursor: guide.length }), /no text after/);
    assert.throws(() => text.do({ action: 'move', cursor: 20, row: text.solve().outline[1] }), /heading/);
  });

  it('do what was asked and leave a sound outline, in any sequence', async () => {
    const text = await session(guide, markdown);
    const step = fc.tuple(
      fc.constantFrom('split', 'move', 'merge', 'rename'),
      fc.nat(guide.length),
      fc.nat(),
      fc.constantFrom({ penalty: 0.01, cutAt: 'unit' }, {}, { sections: 1 }),
    );
    const property = fc.property(fc.array(step, { minLength: 4, maxLength: 8 }), (steps) => {
      text.corrections = [];
      steps.forEach(([action, cursor, pick, more], index) => {
        const rows = flatten(text.solve(more).outline).filter((node) => !node.headingOnly);
        const [row, title] = [rows[pick % rows.length], `Name ${index}`];
        try {
          text.do({ action, cursor, row, title }, more);
        } catch (error) {
          if (error instanceof SeamsError) return;
          throw error;
        }
        const result = text.solve(more);
        const starts = flatten(result.outline).map(({ start }) => start);
        if (action === 'rename') assert.equal(titled(result, title)[0]?.start, row.start);
        if (action === 'merge' || action === 'move') assert.ok(!starts.includes(row.start));
      });
    });
    fc.assert(property, { numRuns: 60 });
  });
});
