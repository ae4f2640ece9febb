import assert from 'node:assert/strict';
import { resolveOptions } from '../../src/core/options/resolve.js';
import { summaryOf } from '../../src/core/summaries/key-sentences.js';
import { outcomeOf } from '../../src/core/summaries/outcomes.js';
import { sentencesOf } from '../../src/core/titles/titled-text.js';
import { run, sample } from '../support.js';

async function summariesOf(text, options = { sections: 1 }) {
  const { analysis, segments } = await run(text, options);
  const sentences = sentencesOf(analysis);
  return segments.map((segment) => [summaryOf(sentences, segment), text.slice(segment.start, segment.end)]);
}

describe('summaries', () => {
  it("are one or two of the section's own sentences", async () => {
    for (const [summary, section] of await summariesOf(sample, {})) {
      const sentences = summary.split(/(?<=\.) /);
      assert.ok(sentences.length <= 2, summary);
      for (const sentence of sentences) assert.ok(section.includes(sentence), sentence);
    }
  });

  it('are on the nodes and segments of JSON, unless titles are off', async () => {
    const { document } = await run(sample);
    const jsonWith = async (given) =>
      JSON.parse(await document.export('json', resolveOptions(given), { file: '-', warn: assert.fail }));
    const { outline, segments } = await jsonWith({});
    const expected = (await summariesOf(sample, {})).map(([summary]) => summary);
    for (const sections of [outline, segments])
      assert.deepEqual(
        sections.map(({ summary }) => summary),
        expected,
      );
    assert.equal((await jsonWith({ titles: 'none' })).outline[0].summary, undefined);
  });

  it('pass over small talk, and a sentence that leans on another', async () => {
    const point = 'The winter budget for road salt is spent, and the depot needs another delivery.';
    const talk = `Ana: Hello, can you hear me?\nBo: Yes, thanks.\nAna: ${point}\nBo: It is the winter salt budget again.\nAna: Okay.\nBo: Right.`;
    assert.equal((await summariesOf(talk))[0][0], point);
  });

  it('hold no heading, code or markup, and are missing without prose', async () => {
    const text = '# Hives\n\nA **hive** holds one queen.\n\n# Code\n\n```\nhive.open()\n```\n';
    const found = await summariesOf(text, { inputFormat: 'markdown' });
    assert.deepEqual(
      found.map(([summary]) => summary),
      ['A hive holds one queen.', undefined],
    );
  });
});

describe('decisions and actions', () => {
  for (const [sentence, outcome] of [
    ["So we've decided to drop the solar cell.", 'decision'],
    ["Let's go with the rubber case then.", 'decision'],
    ['RESOLVED: publish the draft as a note.', 'decision'],
    ["I'll send the figures to the list.", 'action'],
    ['Ada will open an issue for the lid.', 'action'],
    ['Have we decided to drop the solar cell?', undefined],
    ['Do we have consensus for the new wording', undefined],
    ["If it rains, I'll send the van instead.", undefined],
    ["I'll post the link in the chat.", undefined],
    ['No, we agreed not to drop the solar cell.', 'decision'],
    ["I don't think we agreed to drop the solar cell.", undefined],
    ['There were no objections so the motion is carried.', 'decision'],
    ["We can't afford slate so let's go with the tiles.", 'decision'],
    ['No motion was passed at the last meeting.', undefined],
    ['Nobody will review the tender this summer.', undefined],
    ['I will not send the invoice by Friday.', undefined],
    ['It will send a packet to each peer.', undefined],
  ]) {
    it(`find ${outcome ?? 'neither'} in "${sentence}"`, () => assert.equal(outcomeOf(sentence), outcome));
  }
});
