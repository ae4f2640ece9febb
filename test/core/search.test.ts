import assert from 'node:assert/strict';
import fc from 'fast-check';
import { resolveOptions } from '../../src/core/options/resolve.js';
import { similarSections } from '../../src/core/search/similar.js';
import { cleanText } from '../../src/core/text/mask.js';
import { indexFiles, indexText } from '../../src/index.js';
import { run } from '../support.js';
import { threeTopics, topics } from '../worker/topics.js';

const search = async (text, query, options = {}) => (await indexText(text, options)).search(query);

async function check(sentences, answers, options = {}) {
  const index = await indexText(`${threeTopics}\n${sentences.join('\n\n')}\n`, options);
  for (const [query, expected] of Object.entries(answers))
    assert.equal((await index.search(query))[0].text, cleanText(sentences[expected]), query);
}

describe('search', () => {
  it('finds a paraphrase with no word in common', async () => {
    const [hit] = await search(threeTopics, 'attorney interrogates');
    assert.match(hit.text, /lawyer/);
    assert.equal(threeTopics.slice(hit.start, hit.end), hit.text);
    assert.equal(hit.line, 5);
  });

  it('finds a Japanese word that is wrapped, as it does a whole one', async () => {
    const sentence = (wrap) => `雨が降りました。\n\n  すぐにアップ${wrap}グレードします。`;
    const [[whole], [wrapped]] = await Promise.all(
      ['', ' \r\n  '].map((wrap) => search(sentence(wrap), 'アップグレード')),
    );
    assert.deepEqual([wrapped.text, wrapped.score], ['すぐにアップグレードします。', whole.score]);
  });

  it('ranks the event above a common phrase of the query, though its words are in several sentences', async () => {
    const asides = [
      'Lucy heard the organ',
      'George was late',
      'It snowed',
      'The mill stood still',
      'Lucy drove',
    ];
    const event =
      'Lucy stood among the violets. George had turned at the sound. He stepped forward and kissed her.';
    const chatter = Array.from(
      { length: 8 },
      (_, day) => `${day % 2 ? 'George' : 'Lucy'} had lunch on day ${day}.`,
    );
    const paragraphs = [...asides.map((aside) => `${aside} for the first time.`), ...chatter, event];
    const text = paragraphs.join(`\n\n${topics[0].join(' ')}\n\n`);
    const hits = (await search(text, 'George kisses Lucy for the first time')).slice(0, 2);
    assert.deepEqual(
      hits.filter((hit) => !event.includes(hit.text)),
      [],
    );
  });

  it('prefers the speaker whom the query names to a mention of the name', async () => {
    const turns = [
      'Ann: The price is too high.',
      'Bo: Thank you, Ann.',
      'Cy: The price is fair.',
      'Bo: And you, Cy?',
    ];
    const text = [...turns, 'Ann: Well.', 'Cy: So.'].join('\n\n');
    for (const name of ['Ann', 'Cy'])
      assert.deepEqual((await search(text, `what did ${name} say about the price`))[0].speakers, [name]);
  });

  it('tells apart names, numbers and identifiers that begin alike', () =>
    check(
      [
        'Then came Alexandrov.',
        'After a long and weary day on the road, the letter at last reached old Alexandrovsky at his farm.',
        'Order 12345678.',
        'Nobody in the whole warehouse could say what had become of the parcel with order 12345679 on it.',
        'The size is the max.',
        'Before the program is run on a small machine, one should lower max_size by half or even more.',
        'It is in C.',
        'The rest of the engine, with all of its tools, was later written again in C++ by another team.',
      ],
      { Alexandrovsky: 1, '12345679': 3, max_size: 5, 'C++': 7, alexandrov: 0 },
    ));

  it('needs no accents, no last letters and no content words', () =>
    check(['They met Natásha at Borodinó.', 'To be or not to be, he asked.', 'The ﬁrst oﬃce was shut.'], {
      natasha: 0,
      Borod: 0,
      'to be or not to be': 1,
      office: 2,
    }));

  it('finds words in scripts without spaces', () =>
    check(
      [
        '我们今天讨论分支的合并。',
        '他在河边看见一只猫。',
        '支付之前先分开。',
        'ฉันชอบกินข้าวผัดมาก',
        'あしたはコンピューターをかいます。',
      ],
      { 分支: 0, 猫: 1, ข้าวผัด: 3, コンピューター: 4 },
    ));

  it('works with every unit, and with vectors learnt from the text', async () => {
    for (const options of [{ unit: 'word' }, { vectors: 'tfidf' }, { vectors: 'nmf' }, { vectors: 'lda' }])
      assert.equal((await search(threeTopics, 'Jupiter zzyzx', options))[0].text, topics[1][4]);
  });

  it('demotes a reference list, with or without a heading, but not a chapter on references', async () => {
    const answer = 'We trained our neural language model on ten years of newspaper text, which took a week.';
    const cited = 'Smith, J. (2003). Neural language model training. Journal of Text, 3.';
    for (const list of [`## References\n\nNeural language model training. Journal of Text, 2003.`, cited]) {
      const text = `## Method\n\n${answer}\n\n${threeTopics}\n${list}\n`;
      const [hit] = await search(text, 'training a neural language model', { inputFormat: 'markdown' });
      assert.equal(hit.text, answer);
    }
    const scoreUnder = async (title) =>
      (await search(`## ${title}\n\n${threeTopics}`, 'Jupiter', { inputFormat: 'markdown' }))[0].score;
    assert.ok((await scoreUnder('References')) > 0.95 * (await scoreUnder('Pointers')));
  });

  it('gives clean text, the path of sections, and the time and speaker', async () => {
    const [hit] = await search(
      '# Sky\n\n## Planets\n\nIt is *Jupiter*\nthat shines.\n\n## Moon\n\nIt is pale.\n',
      'Jupiter',
      {
        inputFormat: 'markdown',
      },
    );
    assert.deepEqual(
      [hit.text, hit.path, hit.section, hit.sectionId, hit.line, hit.endLine],
      ['It is Jupiter that shines.', ['Sky', 'Planets'], 'Planets', '1.1', 5, 6],
    );
    const vtt =
      'WEBVTT\n\n00:01.000 --> 00:02.000\n<v Ann>Hello.\n\n01:05.000 --> 01:09.000\n<v Bo>I saw Jupiter.\n';
    const [spoken] = await search(vtt, 'Jupiter', { inputFormat: 'vtt' });
    assert.deepEqual([spoken.time.start, spoken.speakers], [65, ['Bo']]);
  });

  it('scores a sentence alike in a short file and a long one', async () => {
    const passage = `${topics[1].join(' ')}\n\n`;
    const files = [passage, passage + `${topics[0].join(' ')}\n\n`.repeat(20)].map((text) =>
      Buffer.from(text),
    );
    const [first, second] = await (await indexFiles(files)).search('Jupiter', { top: 2 });
    assert.deepEqual([first.text, second.text], [topics[1][4], topics[1][4]]);
    assert.notEqual(first.file, second.file);
    assert.ok(Math.abs(first.score - second.score) < 0.01);
  });

  it('refuses an empty query or a bad count, and finds nothing in an empty text', async () => {
    const index = await indexText('');
    assert.deepEqual(await index.search('anything'), []);
    await assert.rejects(index.search(' '), /query is empty/);
    await assert.rejects(index.search('a', { top: 0 }), /top must be/);
  });

  it('gives finite scores in order for any query', async () => {
    const index = await indexText(threeTopics);
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.string(), fc.string({ unit: 'binary' })), async (query) => {
        fc.pre(query.trim() !== '');
        const scores = (await index.search(query)).map(({ score }) => score);
        assert.ok(
          scores.every((score, at) => Number.isFinite(score) && score <= (scores[at - 1] ?? Infinity)),
        );
      }),
    );
  });

  it('finds the other section on a topic, and never the given one', async () => {
    const halves = [0, 5].flatMap((from) =>
      topics.map((sentences) => sentences.slice(from, from + 5).join(' ')),
    );
    const text = halves.map((half, at) => `# Part ${at}\n\n${half}\n\n`).join('');
    const options = resolveOptions({ inputFormat: 'markdown' });
    const { document, outline } = await run(text, options);
    const searchable = await document.searchable('', options);
    outline.forEach((node, at) => {
      const hits = similarSections(searchable, node, 10);
      assert.equal(hits[0].section, `Part ${(at + 3) % 6}`);
      assert.ok(halves[(at + 3) % 6].startsWith(hits[0].text));
      assert.ok(hits.every(({ section }) => section !== node.title));
    });
  });
});
