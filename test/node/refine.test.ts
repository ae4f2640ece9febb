import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { formatCorrections, parseCorrections } from '../../src/core/corrections/file.js';
import { withInsertions } from '../../src/core/export/with-insertions.js';
import { refineFile, segmentFile, segmentText } from '../../src/index.js';
import { cli } from '../cli/seams.js';
import { session } from '../corrections.js';
import { forgetProxies, isolate } from '../embedding.js';
import { scratchFolder } from '../faults/scratch.js';
import { answerAbout, answerAsServer, linesIn, questionIn, sendCompletion } from '../language-model.js';
import { sendJson, serve } from '../servers.js';
import { assertWellFormed, flatten, sample, topics } from '../support.js';

const TITLES = ['garden', 'money', 'sky', 'bread'].map((topic) => `On the ${topic}`);
const titlesOf = ({ segments }) => segments.map(({ title }) => title);
const book = Array(4).fill(sample).join('\n');

describe('refining', () => {
  const write = scratchFolder();
  let files = 0;
  isolate();
  beforeEach(forgetProxies);

  async function start(text = sample, handle = answerAsServer, extension = 'txt') {
    const { url, requests } = await serve(handle);
    const file = write(`${++files}.${extension}`, text);
    const server = { languageModelUrl: `${url}/v1`, languageModel: 'tiny' };
    const refine = (more = {}) => refineFile(file, { ...server, ...more });
    return { file, sidecar: `${file}.seams.json`, server, requests, refine };
  }

  it("takes the model's cuts, titles and summaries, and keeps them for use without it", async () => {
    const { file, requests, refine } = await start();
    const refined = await refine();
    assertWellFormed(sample, refined);
    assert.deepEqual(
      refined.outline.map(({ start, title, summary, by }) => [start, title, summary, by]),
      Object.entries({ garden: topics.bees, money: topics.money, sky: topics.sky, bread: topics.bread }).map(
        ([name, [first]]) => [sample.indexOf(first), `On the ${name}`, `It is about the ${name}.`, 'tiny'],
      ),
    );
    assert.deepEqual((await segmentFile(file, { penalty: 0.01 })).outline, refined.outline);
    assert.deepEqual((await segmentText(sample, { corrections: refined.saved })).outline, refined.outline);
    assert.deepEqual(
      requests.map(({ url }) => url),
      ['/v1/chat/completions'],
    );
  });

  it('sends the token that it was given, and none from the environment', async () => {
    Object.assign(process.env, {
      OPENAI_API_KEY: 'secret',
      OPENAI_ORG_ID: 'secret',
      OPENAI_CUSTOM_HEADERS: 'x-key: secret',
    });
    const { requests, refine } = await start();
    await refine();
    await refine({ afresh: true, languageModelToken: 'mine' });
    assert.deepEqual(
      requests.map(({ headers }) => headers.authorization),
      [undefined, 'Bearer mine'],
    );
    assert.doesNotMatch(JSON.stringify(requests.map(({ headers }) => headers)), /secret/);
  });

  it('reaches a server on this machine without the proxy', async () => {
    const proxy = await serve(answerAsServer);
    process.env.HTTP_PROXY = proxy.url;
    const { requests, refine } = await start();
    await refine();
    assert.deepEqual([requests.length, proxy.requests.length], [1, 0]);
  });

  it('sends only digests for titles alone, and moves no cut', async () => {
    const { requests, refine } = await start(book + book);
    const shape = ({ outline }) => flatten(outline).map(({ start, end }) => [start, end]);
    const refined = await refine({ titlesOnly: true });
    assert.deepEqual(shape(refined), shape(await segmentText(book + book)));
    assert.ok(flatten(refined.outline).every(({ by }) => by === 'tiny'));
    assert.ok(linesIn(questionIn(requests[0])).every(({ words }) => words.length < 900));
  });

  it('makes no cut at the seam between two parts, whatever the window', async () => {
    const expected = titlesOf(await (await start(book)).refine());
    assert.equal(expected.length, 16);
    for (const languageModelWindow of [1000, 1300, 2100, 3500]) {
      const { requests, refine } = await start(book);
      assert.deepEqual(titlesOf(await refine({ languageModelWindow })), expected);
      assert.ok(requests.length > 1);
    }
  });

  it('has the parts of a long outline titled too', async () => {
    const { outline, segments } = await (await start(book + '\n' + book)).refine();
    assert.equal(segments.length, 32);
    assert.ok(outline.length > 1 && outline.every(({ title }) => title.startsWith('Digest')));
  });

  for (const [how, overflow] of Object.entries({
    'truncates in silence': (response) =>
      sendCompletion(
        response,
        { sections: [{ start: 1, title: 'The tail' }] },
        { usage: { prompt_tokens: 2048 } },
      ),
    'refuses a long question': (response) =>
      sendJson(response, 400, { error: { message: "This model's maximum context length is 2048 tokens." } }),
  })) {
    it(`finds the window of a server that ${how}`, async () => {
      const { refine } = await start(book, (request, response) =>
        questionIn(request).length > 4 * 2048 ? overflow(response) : answerAsServer(request, response),
      );
      assert.deepEqual(titlesOf(await refine()), Array(4).fill(TITLES).flat());
    });
  }

  it('asks again only about the section that was edited', async () => {
    const { file, requests, refine } = await start();
    await refine();
    await refine();
    assert.equal(requests.length, 1);
    writeFileSync(file, sample.replace(topics.sky[0], `${topics.sky[0]} Clouds came later.`));
    assert.deepEqual(titlesOf(await segmentFile(file)), TITLES);
    assert.deepEqual(titlesOf(await refine()), TITLES);
    assert.deepEqual(
      linesIn(questionIn(requests[1])).map(({ words }) => words.slice(0, 30)),
      topics.sky.map((text) => text.slice(0, 30)),
    );
  });

  it('keeps the answers when they cannot be saved, and does not pay for them twice', async () => {
    const { sidecar, requests, refine } = await start(sample, (...exchange) => {
      writeFileSync(sidecar, '<<<<<<< a merge that went wrong');
      return answerAsServer(...exchange);
    });
    await assert.rejects(refine(), /seams\.json/);
    rmSync(sidecar);
    assert.deepEqual(titlesOf(await refine()), TITLES);
    assert.equal(requests.length, 1);
  });

  it('infers sections in text that was added, until it is refined too', async () => {
    const { file, refine } = await start(sample.slice(0, sample.indexOf(topics.sky[0])));
    await refine();
    writeFileSync(file, sample);
    assert.deepEqual(
      (await segmentFile(file)).outline.map(({ by }) => by),
      ['tiny', 'tiny', undefined, undefined],
    );
    assert.deepEqual(titlesOf(await refine()), TITLES);
  });

  it('saves nothing when cancelled, and then repeats no question that was answered', async () => {
    const controller = new AbortController();
    const { sidecar, requests, refine } = await start(book, (request, response, count) =>
      count === 3 ? controller.abort() : answerAsServer(request, response),
    );
    await assert.rejects(refine({ languageModelWindow: 2000, signal: controller.signal }), {
      name: 'AbortError',
    });
    assert.ok(!existsSync(sidecar));
    assert.equal((await refine({ languageModelWindow: 2000 })).segments.length, 16);
    assert.equal(new Set(requests.map(({ body }) => body)).size, requests.length - 1);
  });

  it("lets the author's headings and the user's corrections stand, also when it is run afresh", async () => {
    const text = `# Yard\n\n${sample}\n# End\n\n${topics.bees[0]}\n`;
    const { sidecar, refine } = await start(text, answerAsServer, 'md');
    const mine = await session(text, { inputFormat: 'markdown', penalty: 0.8 });
    await mine.do({ action: 'merge', cursor: text.indexOf(topics.sky[0]) });
    await mine.do({ action: 'rename', title: 'Slates', row: (await mine.solve()).outline[0].children[1] });
    writeFileSync(sidecar, formatCorrections({ corrections: mine.corrections }));
    await refine({ penalty: 0.8 });
    const { outline } = await refine({ afresh: true, penalty: 0.8 });
    assert.deepEqual(
      flatten(outline).map(({ title }) => title),
      ['Yard', TITLES[0], 'Slates', TITLES[1], TITLES[3], 'End'],
    );
    const { corrections } = parseCorrections(readFileSync(sidecar, 'utf8'), '');
    assert.deepEqual(corrections.slice(0, -1), mine.corrections);
  });

  it('can be corrected afterwards, and written into the text as headings', async () => {
    const { corrections } = parseCorrections((await (await start()).refine()).saved, '');
    const text = await session(sample, { inputFormat: 'markdown' }, corrections);
    const headed = await session(
      withInsertions(sample, await text.missingHeadings()),
      { inputFormat: 'markdown' },
      corrections,
    );
    assert.deepEqual(
      flatten((await headed.solve()).outline).map(({ title, origin }) => [title, origin]),
      TITLES.map((title) => [title, 'heading']),
    );

    await text.do({ action: 'merge', cursor: sample.indexOf(topics.sky[0]) });
    const merged = await text.solve();
    assert.deepEqual(titlesOf(merged), TITLES.toSpliced(2, 1));
    assert.notEqual(merged.outline[1].summary, 'It is about the money.');
  });

  it("gives a meeting's decisions and actions their time and speaker", async () => {
    const cues = sample
      .trim()
      .split('\n\n')
      .map(
        (words, at) => `00:${10 + at}:00.000 --> 00:${11 + at}:00.000\n<v ${at % 2 ? 'Ada' : 'Bo'}>${words}`,
      );
    const { refine } = await start(
      ['WEBVTT', ...cues].join('\n\n'),
      (request, response) => {
        const { number } = linesIn(questionIn(request)).find(({ words }) => words.startsWith('Ada:'));
        sendCompletion(response, {
          sections: [{ start: 1, title: 'All', actions: [{ line: number, text: 'Ada buys *slates*.' }] }],
        });
      },
      'vtt',
    );
    const { text, saved } = await refine();
    const minutes = await (
      await session(text, {}, parseCorrections(saved, '').corrections)
    ).export('minutes');
    assert.ok(minutes.endsWith('- Actions:\n  - (11:00) **Ada:** Ada buys \\*slates\\*.\n'), minutes);
  });

  const section = (start, title = `Part ${'abcdefghijklm'[start]}`) => ({ start, title });
  for (const [fault, answer, message] of [
    ['broken JSON', '{"sections": [{"start": 1,', /JSON/],
    ['a refusal', 'I cannot help with that.', /JSON/],
    ['no sections', { sections: [] }, /no section/],
    ['a number out of range', { sections: [section(1), section(999, 'Far')] }, /from 1 to 12/],
    ['numbers out of order', { sections: [section(1), section(7), section(4)] }, /after the one before/],
    ['a late start', { sections: [section(5)] }, /start at line 1/],
    ['a title that is no text', { sections: [section(1, { a: 1 })] }, /must be text/],
    ['a link for a title', { sections: [section(1, 'See https://example.com')] }, /without an address/],
    ['an essay for a title', { sections: [section(1, sample)] }, /at most 120/],
    [
      'one title throughout',
      { sections: [1, 3, 5, 7, 9].map((start) => section(start, `Section ${start}`)) },
      /the same/,
    ],
  ]) {
    it(`tells the model of ${fault}, and then the user, and changes nothing`, async () => {
      const { sidecar, requests, refine } = await start(sample, (_, response) =>
        sendCompletion(response, answer),
      );
      await assert.rejects(refine(), { kind: 'resource', message });
      assert.equal(requests.length, 3);
      assert.match(questionIn(requests[1]).split('</text>')[1], message);
      assert.ok(!existsSync(sidecar));
    });
  }

  it('keeps summaries when another model gives titles alone', async () => {
    const { refine } = await start();
    const summariesOf = ({ outline }) => outline.map(({ summary }) => summary);
    const first = await refine();
    const second = await refine({ languageModel: 'other', titlesOnly: true });
    assert.notDeepEqual(titlesOf(second), TITLES);
    assert.deepEqual(summariesOf(second), summariesOf(first));
  });

  it('takes an answer in parts, amid braces and with titles in markup, after a broken connection', async () => {
    const { refine } = await start(sample, (request, response, count) => {
      if (count === 1) return response.write('{', () => response.destroy());
      const { sections } = answerAbout(questionIn(request));
      const wraps = ['**$&**', '"$&"', '## $&', 'Title: $&'];
      sections.forEach((each, at) => (each.title = each.title.replace(/.+/, wraps[at])));
      const text = `It wants {"sections": []}.\n\`\`\`json\n${JSON.stringify({ sections })}\n\`\`\`\nDone {now}.`;
      sendJson(response, 200, {
        choices: [{ message: { content: [{ type: 'thinking' }, { type: 'text', text }] } }],
      });
    });
    assert.deepEqual(titlesOf(await refine()), TITLES);
  });

  it('goes on after a 429, a refused schema and a bad answer', async () => {
    const { refine } = await start(sample, (request, response, count) => {
      if (count === 1) return sendJson(response, 429, {}, { 'retry-after-ms': '1' });
      if (JSON.parse(request.body).response_format)
        return sendJson(response, 400, { error: { message: 'No schemas.' } });
      const answer = JSON.stringify(answerAbout(questionIn(request)));
      sendCompletion(
        response,
        count === 3 ? 'Hm.' : `<think>{Hm}</think>Here:\n\`\`\`json\n${answer}\n\`\`\``,
      );
    });
    assert.deepEqual(titlesOf(await refine()), TITLES);
  });

  for (const [handle, message] of [
    [
      (_, response) => sendJson(response, 401, { error: { message: 'Bad key hush.' } }),
      /refused the token \(401 Bad key …/,
    ],
    [(_, response) => sendJson(response, 429, {}, { 'retry-after-ms': '1' }), /answered 429/],
    [(_, response) => response.writeHead(307, { location: '/elsewhere' }).end(), /answered 307/],
    [(_, response) => response.end('<html>'), /no chat completion/],
    [() => {}, /no answer within 0.5 s/],
    [(_, response) => response.write(' '), /gave no answer within 0.5 s/],
    [(_, response) => sendJson(response, 200, { error: { message: 'Out of credit' } }), /Out of credit/],
  ]) {
    it(`says of a server: ${message.source}`, async () => {
      const { refine } = await start(sample, handle);
      const languageModelTimeout = message.source.includes('within') ? 0.5 : 60;
      await assert.rejects(refine({ languageModelToken: 'hush', languageModelTimeout }), {
        kind: 'resource',
        message,
      });
    });
  }

  it("keeps a model's markup and control characters as plain text", async () => {
    const title = '\x1b[31m[Click](command:x)\u202e\n# <b>';
    const { corrections } = parseCorrections(
      (
        await (
          await start(sample, (_, response) => sendCompletion(response, { sections: [section(1, title)] }))
        ).refine()
      ).saved,
      '',
    );
    const markdown = await (await session(sample, {}, corrections)).export('markdown');
    assert.equal(markdown.split('\n')[0], '# \\[31m\\[Click\\](command:x) \\# \\<b>');
  });

  it('works from the command line, with its exit codes', async () => {
    const run = (...args) =>
      new Promise((resolve) => {
        const child = execFile(process.execPath, [cli, 'refine', ...args], (_, stdout, stderr) =>
          resolve({ status: child.exitCode, stdout, stderr }),
        );
      });
    const flags = ({ server }) => [
      '--language-model-url',
      server.languageModelUrl,
      '--language-model',
      'tiny',
    ];
    const [good, bad] = [
      await start(),
      await start(sample, (_, response) => sendCompletion(response, 'No.')),
    ];
    process.env.SEAMS_LANGUAGE_MODEL_TOKEN = 'mine';
    assert.match((await run(good.file, ...flags(good))).stdout, /^ 1 {2}On the garden\n13 {2}On the money\n/);
    assert.equal(good.requests[0].headers.authorization, 'Bearer mine');
    assert.equal((await run(bad.file, ...flags(bad))).status, 1);
    assert.equal((await run(bad.file)).status, 2);

    writeFileSync(bad.sidecar, '{');
    assert.equal((await run(bad.file, ...flags(bad))).status, 1);
    assert.deepEqual([bad.requests.length, readFileSync(bad.sidecar, 'utf8')], [3, '{']);
  });
});
