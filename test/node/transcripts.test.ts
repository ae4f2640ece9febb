import assert from 'node:assert/strict';
import fc from 'fast-check';
import { exportFormats } from '../../src/core/export/exports.js';
import { resolveOptions } from '../../src/core/options/resolve.js';
import { cleanText } from '../../src/core/text/mask.js';
import { readDocument } from '../../src/node/formats/read-document.js';
import { docx, odt } from '../office-files.js';
import { run as outline, topics } from '../support.js';
import { sentence, wordsOf } from '../words.js';
import { column, pdf } from './pdf-fixture.js';

const open = (content, inputFormat = 'text') => readDocument(content, resolveOptions({ inputFormat }));
const clock = (seconds) => new Date(seconds * 1000).toISOString().slice(11, 19);

/** A turn as each tool writes it. `|` parts paragraphs, and `*` marks what the tool makes bold. */
const layouts = {
  Teams: '*NAME*   M:SS\nTEXT',
  'older Teams': '0:M:SS.5 --> 0:M:SS.9\nNAME\nTEXT',
  Premiere: 'CLOCK:00 - CLOCK:12\nNAME\nTEXT',
  Otter: '*NAME  M:SS*|TEXT',
  Zoom: '[NAME] DAYTIME\nTEXT',
  'Zoom’s chat': 'DAYTIME From NAME to Everyone:\nTEXT',
  'Google Meet': '*CLOCK*|*NAME:* TEXT',
  Rev: 'NAME (CLOCK):|TEXT',
  'Rev with the time last': 'NAME: (CLOCK)\nTEXT',
  Descript: '[CLOCK] *NAME:* TEXT',
  'Descript with the time last': '*NAME:* [CLOCK] TEXT',
  'Word’s transcription': 'CLOCK NAME|TEXT',
  'a name above the time': '*NAME*|CLOCK|TEXT',
  'a name and a dash': 'NAME - M:SS\nTEXT',
  'all on one line': '*NAME* [M:SS] TEXT',
  'brackets around both': '[CLOCK] [NAME]: TEXT',
  'one pair of brackets': '[NAME CLOCK] TEXT',
  'brackets without a colon': '[NAME] TEXT',
  'bold names': '*NAME:* TEXT',
  'bold names above': '*NAME*|TEXT',
  WhisperX: '[NAME]: TEXT',
};

const plain = (text) => text.replaceAll('*', '');
const escaped = (text) => text.replaceAll('>', '&gt;');
const run = (text, index) =>
  `<w:r><w:rPr>${index % 2 ? '<w:b/>' : ''}</w:rPr><w:t xml:space="preserve">${text.replaceAll('\n', '</w:t><w:br/><w:t>')}</w:t></w:r>`;
const containers = {
  text: (paragraphs) => plain(paragraphs.join('\n\n')),
  markdown: (paragraphs) => paragraphs.join('\n\n').replaceAll('*', '**'),
  html: (paragraphs) =>
    paragraphs
      .map(
        (text) =>
          `<p>${escaped(text)
            .replace(/\*(.*?)\*/g, '<b>$1</b>')
            .replaceAll('\n', '<br>')}</p>`,
      )
      .join(''),
  docx: (paragraphs) =>
    docx(...paragraphs.map((text) => `<w:p>${escaped(text).split('*').map(run).join('')}</w:p>`)),
  odt: (paragraphs) =>
    odt(
      paragraphs
        .map((text) => `<text:p>${plain(escaped(text)).replaceAll('\n', '<text:line-break/>')}</text:p>`)
        .join(''),
    ),
  pdf: (paragraphs) => pdf([column(plain(paragraphs.join('\n\n')).split('\n'))]),
};

function write(layout, turns) {
  const fields = ({ name, said, time }) => ({
    NAME: name,
    TEXT: said,
    CLOCK: clock(time),
    DAYTIME: clock(time + 86_370),
    'M:SS': clock(time).slice(4),
  });
  return turns.flatMap((turn) =>
    layout.replace(/NAME|TEXT|CLOCK|DAYTIME|M:SS/g, (key) => fields(turn)[key]).split('|'),
  );
}

/** Each word that is read, after the name of whoever says it. */
const spoken = ({ blocks, masked }) =>
  blocks.flatMap(({ speaker, start, end }) =>
    wordsOf(cleanText(masked.slice(start, end))).map((word) => `${speaker}: ${word}`),
  );

describe('a transcript in any container', () => {
  // Its full lines show a PDF's reader where the margin is.
  const full = 'This is what was said in the weekly call about the roof of the boat shed by the river.';
  const preface = [[...Array(7).fill(full), 'It was short.'].join('\n')];
  const talk = fc
    .array(sentence, { minLength: 6, maxLength: 9 })
    .map((all) => all.map((said, at) => ({ name: ['Ada Vale', 'Bo Lind'][at % 2], said, time: at * 11 })));

  for (const [container, pack] of Object.entries(containers))
    for (const [tool, layout] of Object.entries(layouts))
      it(`keeps every word, speaker and time of ${tool} in ${container}`, () =>
        fc.assert(
          fc.asyncProperty(talk, async (turns) => {
            const document = await open(pack([...preface, ...write(layout, turns)]), container);
            assert.deepEqual(spoken(document), [
              ...preface.flatMap(wordsOf).map((word) => `undefined: ${word}`),
              ...turns.flatMap(({ name, said }) => wordsOf(said).map((word) => `${name}: ${word}`)),
            ]);
            assert.deepEqual(
              document.cues.map(({ time }) => Math.floor(time.start)),
              /CLOCK|DAYTIME|M:SS/.test(layout) ? turns.map(({ time }) => time) : [],
            );
          }),
          { numRuns: container === 'pdf' ? 2 : 10, endOnFailure: true },
        ));
});

describe('the times of a transcript', () => {
  const read = async (text, format) => {
    const { blocks, masked, cues = [] } = await open(text, format);
    return [
      blocks.map(({ speaker, start, end }) =>
        [speaker, cleanText(masked.slice(start, end))].join(' ').trim(),
      ),
      cues.map(({ time }) => time.start),
    ];
  };

  for (const [name, text] of Object.entries({
    'before the words': '0:00 The roof\n0:03 leaks. We\n1:03 mend it.',
    'spelled out below':
      '0:00\n0 Sekunden\nThe roof\n0:03\n3 Sekunden\nleaks. We\n1:03\n1 Minute, 3 Sekunden\nmend it.',
    'spelled out beside': '0:000 secondsThe roof\n0:033 secondsleaks. We\n1:031 minute, 3 secondsmend it.',
    'inside a paragraph': '[00:00:00] The roof [00:00:03] leaks. We [00:01:03] mend it.',
    'as faster-whisper prints them':
      '[0.00s -> 3.00s] The roof\n[3.00s -> 63.00s] leaks. We\n[63.00s -> 65.00s] mend it.',
    'as times of day': '[12:59:30 PM] The roof\n[12:59:33 PM] leaks. We\n[1:00:33 PM] mend it.',
  }))
    it(`are read ${name}`, async () =>
      assert.deepEqual(await read(text), [['The roof leaks. We mend it.'], [0, 3, 63]]));

  it('go on with the same speaker under a bare time, which may be a link', async () => {
    const link = (time) => `([${time}](https://example.org/${'x'.repeat(200)})):`;
    const text = `Ada ${link('00:01')}\nIt leaks.\n\n${link('00:04')}\nBadly so.\n\nBo ${link('00:07')}\nOh.\n\n${link('00:09')}\nYes.`;
    assert.deepEqual(await read(text, 'markdown'), [
      ['Ada It leaks. Badly so.', 'Bo Oh. Yes.'],
      [1, 4, 7, 9],
    ]);
  });

  it('are no headings, and end with the heading after the talk', async () => {
    const text =
      '# Call\n\n### 00:00:00\n\n**Ada:** Does it leak?\n**Bo:** Yes.\n\n### 00:05:00\n\n**Ada:** Badly?\n**Bo:** No.\n\n### Ended\n\nMade by a machine.';
    assert.deepEqual(await read(text, 'markdown'), [
      ['Call', 'Ada Does it leak?', 'Bo Yes.', 'Ada Badly?', 'Bo No.', 'Ended', 'Made by a machine.'],
      [0, 300],
    ]);
  });

  it('make no speaker of a chapter’s title', async () => {
    const talk = 'Ada: Does it leak?\n\nBo: Yes.\n\nAda: Oh.';
    const [blocks] = await read(`## Roof (0:00)\n\n${talk}\n\n## Walls (2:00)\n\n${talk}`, 'markdown');
    assert.deepEqual([blocks[0], blocks[1], blocks[4]], ['Roof', 'Ada Does it leak?', 'Walls']);
  });

  it('do not start at the hour in the header', async () => {
    const turns = ['Ada  0:03\nIt leaks.', 'Bo  0:05\nOh.', 'Ada  0:09\nYes.'];
    assert.deepEqual((await read(['Monday, 10:00AM', ...turns].join('\n\n')))[1], [3, 5, 9]);
  });
});

describe('the sections of a transcript', () => {
  const sections = async (text) =>
    (await outline(text, { inputFormat: 'markdown' })).segments.map(({ title, time }) => [
      title,
      time?.start,
      time?.end,
    ]);
  const talk = (first, second) => `[${first}] Ada: Does it leak?\n\n[${second}] Bo: Yes, it does.`;

  for (const [roof, walls] of [
    ['Roof', 'Walls'],
    ['[00:00] Roof', '[02:00] Walls'],
    ['0:00 - Roof', '2:00 - Walls'],
    ['Roof (0:00)', 'Walls (2:00)'],
  ])
    it(`start at the time below the heading “${walls}”`, async () => {
      const text = `## ${roof}\n\n${talk('00:00', '00:09')}\n\n## ${walls}\n\n${talk('02:00', '02:09')}`;
      assert.deepEqual(await sections(text), [
        ['Roof', 0, 120],
        ['Walls', 120, 129],
      ]);
    });

  it('keep in their titles what only looks like a time', async () => {
    const text = `## John 3:16\n\n${talk('00:00', '00:09')}\n\n## 80:20 rule\n\n${talk('04:00', '04:09')}`;
    assert.deepEqual(await sections(text), [
      ['John 3:16', 0, 240],
      ['80:20 rule', 240, 249],
    ]);
  });

  it('take times from their headings alone, unless those are hours of a day', async () => {
    const untimed = 'Ada: Is it wet?\n\nBo: It is wet.\n\nAda: Where?\n\nBo: Here.';
    const headed = (first, second) => sections(`## ${first}\n\n${untimed}\n\n## ${second}\n\n${untimed}`);
    assert.deepEqual((await headed('0:00 Roof', '9:30 Walls')).at(-1), ['Walls', 570, 570]);
    assert.deepEqual((await headed('9:30 Roof', '14:00 Walls')).at(-1), [
      '14:00 Walls',
      undefined,
      undefined,
    ]);
  });

  it('have no time above the talk', async () => {
    const text = `# Notes\n\nIt is about a roof.\n\n# Talk\n\n${talk('00:05', '00:09')}\n\n${talk('00:15', '00:19')}`;
    assert.deepEqual(await sections(text), [
      ['Notes', undefined, undefined],
      ['Talk', 5, 19],
    ]);
  });

  it('are each a table again in a Markdown copy of a table', async () => {
    const head = '| Time | Who | What |\n|---|---|---|\n';
    const rows = [...topics.bees, ...topics.roof].map(
      (said, at) => `| ${clock(7 * at)} | ${at % 2 ? 'Bo' : 'Ada'} | ${said} |\n`,
    );
    const { analysis, ...segmentation } = await outline(head + rows.join(''), {
      inputFormat: 'markdown',
      sections: 2,
    });
    const copy = exportFormats.markdown.write({ analysis, segmentation, warn: assert.fail });
    const tables = copy.split(/\n?^#.*\n\n/m).slice(1);
    assert.deepEqual(
      tables.map((table) => table.startsWith(head)),
      [true, true],
    );
    assert.equal(tables.join('').replaceAll(head, ''), rows.join(''));
  });

  it('start at 0:00 where there is talk before the first time', async () => {
    const untimed = 'Ada: Is it wet?\n\nBo: It is wet.';
    const text = `## Roof\n\n${untimed}\n\n${untimed}\n\n${talk('04:00', '04:09')}`;
    assert.deepEqual(await sections(text), [['Roof', 0, 249]]);
  });
});

describe('the turns of a transcript', () => {
  const said = ['Does it leak?', 'I think so.', 'Where is that?', 'I saw it [laughs] by the door.'];
  const lines = (line, names = ['ada', 'bo']) =>
    said.map((text, at) => line(names[at % 2], text, at)).join('\n');
  const turns = async (text, format = 'markdown') => {
    const { blocks, masked } = await open(text, format);
    return blocks
      .map(({ speaker, start, end }) => [speaker, cleanText(masked.slice(start, end))])
      .filter(([, words]) => words);
  };
  const expected = (names = ['ada', 'bo']) =>
    said.map((text, at) => [names[at % 2], text.replace('[laughs] ', '')]);

  for (const [name, line] of Object.entries({
    'IRC without times': (nick, text) => `<${nick}> ${text}`,
    'IRC with ranks': (nick, text, at) => `19:1${at} <${' +@ '[at]}${nick}> ${text}`,
    'IRC with notices': (nick, text, at) => `[19:1${at}] <${nick}> ${text}\n[19:1${at}] *** cy has quit IRC`,
    'IRC with dates': (nick, text, at) =>
      `2016-08-06 19:1${at} -!- cy has joined\n2016-08-06 19:1${at} <${nick}> ${text}`,
    'a list with brackets': (nick, text) => ` * [${nick}] ${text}`,
    'a list with no-break spaces': (nick, text) => `*\u00a0[${nick}]\u00a0${text}`,
    'a list with colons': (nick, text) => `- ${nick}: ${text}`,
  }))
    for (const format of ['text', 'markdown'])
      it(`are read from ${name} in ${format}`, async () =>
        assert.deepEqual(await turns(lines(line), format), expected()));

  const names = ['Ada Vale', 'Bo Lind'];
  const teams = (name, text, at) => `![](media/face.png) **${name}** 0:1${at}\n${text}\n`;
  for (const [name, text] of Object.entries({
    'bold names without a colon': lines((name, text, at) => `0:00:1${at}.5 **${name}** ${text}\n`, names),
    'Teams with pictures': `${lines(teams, names)}\n![](media/face.png) **Ada Vale** stopped transcription\n`,
    'Meet with its last lines': `00:00:00\n\n${lines((name, text) => `${name}: ${text}`, names)}\n\n### Transcription ended after 00:25:50\n\n*This was computer generated.*\n`,
  }))
    it(`are read from ${name}`, async () => assert.deepEqual(await turns(text), expected(names)));

  it('are read from the rows of a table', async () => {
    const rows = lines((name, text, at) => `| 00:1${at} | ${name} | ${text} |`, names);
    const found = await turns(`| Time | Who | What |\n|---|---|---|\n${rows}\n\nTyped up later.`);
    assert.deepEqual(found.slice(1), [...expected(names), [undefined, 'Typed up later.']]);
  });

  it('count the hours and minutes of a chat from its first message', async () => {
    const { cues } = await open(
      `[00:53] *** cy has quit\n${lines((nick, text, at) => `[19:1${at}] <${nick}> ${text}`)}`,
    );
    assert.deepEqual(
      cues.map(({ time }) => time.start),
      [0, 60, 120, 180],
    );
  });

  it('go to someone who speaks once, under a handle as the others do', async () => {
    const text = `${lines((nick, text) => `${nick}: ${text}\n`)}\nIt was wet.\n\nIt was cold.\n\ncy: No.`;
    assert.deepEqual((await turns(text)).at(-1), ['cy', 'No.']);
  });

  it('give a notice of WhatsApp to nobody', async () => {
    const chat = lines((name, text, at) => `06.08.2016, 13:2${at} - ${name}: ${text}`, names);
    const found = await turns(`${chat}\n06.08.2016, 13:30 - Ada Vale added Cy`, 'text');
    assert.deepEqual(found.at(-1), [undefined, 'Ada Vale added Cy']);
  });

  it('lose a sound amid a caption, but not the mark of a word that was missed', async () => {
    const text = 'WEBVTT\n\n00:01.000 --> 00:04.000\n[Music] We agreed to [inaudible] it [Applause] today.';
    assert.deepEqual(await turns(text, 'vtt'), [[undefined, 'We agreed to [inaudible] it today.']]);
  });
});

describe('what is no transcript', () => {
  const prose = [...topics.bees, ...topics.roof];
  const each = (line) => prose.map(line).join('\n\n');
  for (const [name, text] of Object.entries({
    'an FAQ': each((text) => `**Q:** Why is that?\n\n**A:** ${text}`),
    'a log': each((_, at) => `10:00:0${at} INFO server started`),
    'a system log': each((_, at) => `Jan 4 10:00:0${at} gate sshd[41]: session opened`),
    'a log without levels': each((_, at) => `[10:00:0${at}] Connected to server ${at}`),
    'a diary': each((text, at) => `Monday 1${at}:00\n${text}`),
    'a timeline': each((text, at) => `- 9:${at}7 ${text}`),
    'notes on a video': each((text, at) => `## ${at}:07 Part ${at}\n\n${text}`),
    'a changelog': each((_, at) => `- ${at % 2 ? 'deps' : 'docs'}: bring it up to date.`),
    'a timetable': `| Time | Room | Talk |\n|---|---|---|\n${prose.map((text, at) => `| ${at + 9}:30 | Hall ${'AB'[at % 2]} | ${text} |`).join('\n')}`,
    'a retrospective': each((_, at) => `- ${at % 2 ? 'Good' : 'Bad'}: we shipped it on day ${at}.`),
    'a list of plans': each((_, at) => `- Plan ${'AB'[at % 2]}: Should we move on day ${at}?`),
    'a rota': `| Time | Who | Task |\n|---|---|---|\n${prose.map((text, at) => `| ${at + 9}:30:00 | ${at % 2 ? 'Ada' : 'Bo'} | ${text} |`).join('\n')}`,
    'a list of keys': each((text, at) => `<${at % 2 ? 'Esc' : 'Tab'}> ${text}`),
    'a grammar': each((_, at) => `<${at % 2 ? 'term' : 'sum'}> ::= <number> + <number>`),
    'loose HTML': each((text, at) => `<${at % 2 ? 'dt' : 'dd'}> ${text}`),
    'an agenda': each((text, at) => `9:${at}5 ${text}`),
    'a list of chapters': each((_, at) => `${at * 3}:07 The next part`),
    'a report': each((text, at) => `## Site ${at}\n\nSoil: ${text}\n\nWater: It is clean.`),
    'a report with set parts': each(
      (text) => `Soil: It is dry.\n\n${text}\n\nWater: It is clean.\n\n${text}`,
    ),
    'a book that quotes one': `${each((text) => text)}\n\n[00:01] Ada: Go.\n[00:02] Bo: No.\n\n${each((text) => text)}`,
    'a cast': `Ada Vale: a roofer.\nBo Lind: her son.\nCy Marsh: a guest.\n\n${each((text) => text)}`,
  }))
    for (const format of ['text', 'markdown'])
      it(`includes ${name} in ${format}`, async () =>
        assert.ok((await open(text, format)).blocks.every(({ kind }) => kind !== 'speech')));
});
