import assert from 'node:assert/strict';
import fc from 'fast-check';
import { escapeInline, escapeLine } from '../../src/core/export/escape.js';
import { sentencesOf } from '../../src/core/titles/titled-text.js';
import { exportFormats } from '../../src/core/export/exports.js';
import { missingHeadings } from '../../src/core/export/insertions.js';
import { withInsertions } from '../../src/core/export/with-insertions.js';
import { resolveOptions } from '../../src/core/options/resolve.js';
import { segmentStarts } from '../../src/core/segmentation/cuts.js';
import { blocksOf, run, sample, wrap } from '../support.js';
import { threeTopics, topics } from '../worker/topics.js';

function write(name, given) {
  const warnings = [];
  const { analysis, ...segmentation } = given;
  const text = exportFormats[name].write({
    sentences: () => sentencesOf(analysis),
    analysis,
    segmentation,
    file: 'calls/May.vtt',
    warn: (message) => warnings.push(message),
  });
  return { text, warnings };
}

const levelsOf = (text) => Array.from(text.matchAll(/^#+(?= )/gm), ([marks]) => marks.length);
const cues = topics.flatMap((sentences, topic) =>
  sentences.map(
    (text, at) => `0${topic}:1${at}.000 --> 0${topic}:2${at}.000\n<v ${['Ada', 'B*b', 'Cy'][topic]}>${text}`,
  ),
);
const call = ['WEBVTT', ...cues].join('\n\n');

describe('inserting headings', () => {
  const flat = topics.flat().join(' ');

  it('only adds whole lines, whatever the line endings and wherever the cuts fall', async () => {
    const layouts = fc.record({
      text: fc.constantFrom(flat, threeTopics, sample, flat.toLowerCase().replaceAll('.', '')),
      width: fc.constantFrom(30, 72, 400, 9000),
      ending: fc.constantFrom('\n', '\r\n'),
      inputFormat: fc.constantFrom('text', 'markdown'),
      sections: fc.integer({ min: 2, max: 9 }),
    });
    const property = fc.asyncProperty(layouts, async ({ text, width, ending, ...options }) => {
      const original = wrap(`${text}\n`, width).replaceAll('\n', ending);
      const { analysis, ...segmentation } = await run(original, { ...options, cutAt: 'unit' });
      const insertions = missingHeadings(analysis, segmentation).filter(({ breaksLine }) => !breaksLine);
      if (width < 100) assert.ok(insertions.length >= options.sections);
      for (const { offset, text: added } of insertions) {
        assert.ok(offset === 0 || original[offset - 1] === '\n');
        assert.match(added, new RegExp(`^(?:${ending})?(?:#+ .+${ending}${ending})+$`));
      }
      const kept = (whole) => whole.split(ending).filter((line) => line !== '' && !line.startsWith('#'));
      assert.deepEqual(kept(withInsertions(original, insertions)), kept(original));
    });
    await fc.assert(property, { numRuns: 40 });
  });

  it("fits among the author's levels, and repeats none of their headings", async () => {
    const text = `---\nby: Ann\n---\n\n## Notes\n\n${threeTopics}\n#### End\n\nThat is all.\n`;
    const markdown = write('markdown', await run(text, { inputFormat: 'markdown', sections: 5 })).text;
    assert.deepEqual(levelsOf(markdown), [2, 4, 4, 4, 4]);
    assert.equal(markdown.replace(/^#### (?!End).*\n\n/gm, ''), text);
  });

  it('has nothing to add a second time', async () => {
    const once = write('markdown', await run(threeTopics, { inputFormat: 'markdown' })).text;
    assert.deepEqual(levelsOf(once), [1, 1, 1]);
    assert.equal(write('markdown', await run(once, { inputFormat: 'markdown' })).text, once);
  });

  it('breaks one long line only in a copy, and says so', async () => {
    const { text, warnings } = write('markdown', await run(flat));
    assert.deepEqual(levelsOf(text), [1, 1, 1]);
    assert.equal(text.replace(/(?:^|\n\n)# .*\n\n/g, ''), flat);
    assert.match(warnings.join(), /broken .* in 2 places/);
  });

  it('refuses captions, which a heading would spoil', async () => {
    const { analysis, ...segmentation } = await run(call);
    assert.throws(() => missingHeadings(analysis, segmentation), /only in plain text and Markdown/);
  });
});

describe('exports', () => {
  it('escape titles and text, so that Markdown reads them back as they were', async () => {
    const texts = [
      '*a* _b_ [c](d) <b>e</b> `f` &amp; ~~g~~ \\ $h$ #',
      '1. one',
      '- two',
      '> three',
      '# C# {#x}',
      '---',
    ];
    for (const text of texts) {
      assert.deepEqual(
        await blocksOf(`# ${escapeInline(text)}\n\n${escapeLine(text)}\n`, { inputFormat: 'markdown' }),
        [
          ['heading', text],
          ['prose', text],
        ],
      );
    }
  });

  it('write captions as turns of speech', async () => {
    const { text } = write('markdown', await run(call));
    assert.deepEqual(
      text
        .trimEnd()
        .split('\n\n')
        .filter((part) => !part.startsWith('# ')),
      [
        `(0:10) **Ada:** ${topics[0].join(' ')}`,
        `(1:10) **B\\*b:** ${topics[1].join(' ')}`,
        `(2:10) **Cy:** ${topics[2].join(' ')}`,
      ],
    );
  });

  it('write other markup anew', async () => {
    const source = '= Guide\n\nPress *this*.\n\n* One\n\n== Code\n\n----\nrun ```\n----\n';
    const { text } = write('markdown', await run(source, { inputFormat: 'asciidoc' }));
    assert.match(text, /^# Guide\n\nPress this.\n\n- One\n\n## Code\n\n````\n[^]*run ```\n[^]*````\n$/);
  });

  it('keep the indents of code, and the numbers of a list within a list', async () => {
    const source =
      'Run::\n\n    if wet:\n        mend()\n\n1. Stop\n\n   1. Drain\n\n   2. Wait\n\n2. Start\n';
    const { text } = write('markdown', await run(source, { inputFormat: 'rst' }));
    assert.equal(
      text.slice(text.indexOf('```')),
      '```\nif wet:\n    mend()\n```\n\n1. Stop\n\n1) Drain\n\n2) Wait\n\n2. Start\n',
    );
  });

  const [first, second, third] = topics.map((sentences) => sentences.join(' '));
  const chaptersOf = async (text) => {
    const { text: json, warnings } = write('podcast', await run(text, { sections: 3 }));
    return {
      times: JSON.parse(json).chapters.map(({ startTime, endTime }) => [startTime, endTime]),
      warnings,
    };
  };

  it('give a chapter within a long turn its share of the time, and say so', async () => {
    const said = `${first} ${second} ${third}`;
    const { times, warnings } = await chaptersOf(
      `[0:00] Ada: Go on.\n[0:00] Bo: ${said}\n[2:00] Ada: Thanks.\n[2:00] Bo: Bye.`,
    );
    const timeOf = (topic) => Math.floor((120 * said.indexOf(topic)) / (said.length + 1));
    assert.deepEqual(times, [
      [0, timeOf(second)],
      [timeOf(second), timeOf(third)],
      [timeOf(third), 120],
    ]);
    assert.match(warnings.join(), /estimated .*: 2 of 3/);
  });

  it('do not start a chapter late for a pause after its turn', async () => {
    const { times } = await chaptersOf(
      `[0:00] Ada: ${first}\n[1:00] Bo: ${second} ${third}\n[30:00] Ada: Thanks.`,
    );
    assert.equal(times[2][0], 60 + Math.floor((second.length + 1) / 8));
  });

  it('keep a chapter that starts with the last turn', async () => {
    const { times, warnings } = await chaptersOf(
      `[0:00] Ada: ${first}\n[1:00] Bo: ${second}\n[2:00] Ada: ${third}`,
    );
    assert.deepEqual(times, [
      [0, 60],
      [60, 120],
      [120, 120 + Math.floor(third.length / 15)],
    ]);
    assert.deepEqual(warnings, []);
  });

  it('start chapters at 0:00 and keep each to 10 s or more', () => {
    const starts = [3, 8, 30.9, 39.9, 3600, 3695];
    const analysis = { document: { text: '' } };
    const segments = starts.map((start, index) => ({
      title: `<${index}> at 10:30`,
      time: { start, end: starts[index + 1] ?? 3700 },
    }));
    assert.deepEqual(write('chapters', { analysis, segments, outline: [] }), {
      text: '0:00 ‹1› at 10∶30\n0:30 ‹3› at 10∶30\n1:00:00 ‹4› at 10∶30\n',
      warnings: [],
    });
    assert.match(
      write('chapters', { analysis, segments: segments.slice(0, 3), outline: [] }).warnings.join(),
      /needs 3 chapters/,
    );
  });

  it('give minutes their times and speakers', async () => {
    const { text } = write('minutes', await run(call));
    assert.match(text, /^# Minutes: May\n\nLength: 2:29\n\nSpeakers: Ada, B\\\*b, Cy\n/);
    assert.match(text, /\n## 2:10 .+\n\nSpeakers: Cy\n\n- Notes:\n {2}- \(2:\d\d\) \*\*Cy:\*\* \w/);
  });

  it('list decisions and actions in minutes, once each and as text', async () => {
    const [decision, action] = ['We decided to buy the *red* hive.', 'I will send the order to the shop.'];
    const talk = `Ada: The hive is old.\nBo: ${decision}\nAda: ${action}\nBo: Good.`;
    const { text } = write('minutes', await run(talk));
    const lists = `- Decisions:\n  - **Bo:** ${escapeInline(decision)}\n- Actions:\n  - **Ada:** ${action}\n`;
    assert.ok(text.endsWith(lists), text);
    assert.equal(text.split(action).length, 2);
  });

  it('nest a summary under each title that has no subsections', async () => {
    const source = '# Farm\n\n## Bees\n\nA hive holds \\*one\\* queen.\n\n## Roof\n\nThe slates fell.\n';
    const { document } = await run(source, { inputFormat: 'markdown' });
    assert.equal(
      await document.export('summary', resolveOptions(), { file: 'farm.md', warn: assert.fail }),
      '- **Farm** (line 1)\n  - **Bees** (line 3)\n    A hive holds \\*one\\* queen.\n  - **Roof** (line 7)\n    The slates fell.\n',
    );
  });

  it('say when times are missing', async () => {
    const prose = await run(threeTopics);
    assert.throws(() => write('chapters', prose), /Chapters need times/);
    assert.throws(() => write('minutes', prose), /Minutes need times/);
    const dialogue = await run(
      topics
        .flat()
        .map((text, at) => `${at % 2 ? 'Ada' : 'Bo'}: ${text}`)
        .join('\n'),
    );
    assert.match(write('minutes', dialogue).warnings.join(), /no times/);
  });
});

describe('stepping the penalty', () => {
  it('stops at the first step of 1.25 that changes the count, also from a target length', async () => {
    const { analysis, document } = await run(sample);
    const count = (given) => segmentStarts(analysis, resolveOptions(given)).length;
    for (const given of [{}, { targetLength: 25 }, { targetLength: 9 }]) {
      const [finer, coarser] = ['finer', 'coarser'].map((way) =>
        document.stepPenalty(resolveOptions(given), way),
      );
      assert.ok(count({ penalty: finer }) > count(given) && count({ penalty: finer * 1.25 }) <= count(given));
      assert.ok(
        count({ penalty: coarser }) < count(given) && count({ penalty: coarser / 1.25 }) >= count(given),
      );
    }
    assert.equal(document.stepPenalty(resolveOptions({ penalty: 1000 }), 'coarser'), undefined);
  });

  it('finds no coarser penalty for the one segment of a blank text', async () => {
    const { document } = await run(' \n');
    assert.equal(document.stepPenalty(resolveOptions({}), 'coarser'), undefined);
  });
});
