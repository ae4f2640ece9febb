import assert from 'node:assert/strict';
import { sample, unitsOf } from '../support.js';

/** `|` marks each place where a sentence starts. */
async function check(marked) {
  assert.deepEqual(
    await unitsOf(marked.replaceAll('|', '')),
    marked.split('|').map((sentence) => sentence.trim().replace(/\s/g, ' ')),
  );
}

describe('sentences', () => {
  for (const marked of [
    'It rained. |We stayed in! |Did you? |Yes.',
    'It rose (by 5%). |It fell by 3%. |She called it “flat”. |So be it.',
    'Dr. Okafor met Mrs. Lind at 5 p.m. on St. Anne Street. |They talked.',
    'See Fig. 3 and p. 12, e.g. Table 2. |It costs 3.50 a unit.',
    'John F. Kennedy spoke. |It was I. |Then he left.',
    'She sued Acme Corp. Holdings in Paris. |Then she sued Acme Inc. |They paid.',
    'They live in the U.S. |Then they moved.',
    'Apples, pears, etc. are fruit. |So are figs.',
    '“Who is there?” he asked. |“Nobody.” |She waited... and waited.',
    'Open www.example.com or index.html today. |He said no. |Then he left.',
    'Do this. |1. Mix the flour. |It takes 21. |Then stop.',
    'we met at noon. |nobody came. |so we left',
    '“Who is there?” Anna asked. |“Go away!” |He said no more.',
    'I can’t. |I’ve sworn not to. |No. |Was it you?',
    '“Yes... I... I think so.” |She left... |Then it rained.',
    'IV. The roof leaks. |P.S. Bring a bucket.',
    'He came. |“Elle est gentille.” *',
    '„Kommst du?“, fragte sie. |»Ja.« |Es war Mai. |Dann ging er.',
    'Il est tard\u202f! |« Tu viens\u00a0? » demanda-t-elle. |Non.',
    'Купили хлеб, сыр и т. д. |«Пора?» — спросил он. |Мы ушли.',
    'وصل د. أحمد إلى المدينة. |كان الجو حارا.',
    'डॉ. शर्मा कल आए। |क्या आप मिले? |हाँ।',
    'Am 3. Oktober kam z. B. Herr Dr. Weber. |Er blieb bis zum 5. Tag.',
    'M. Dupont a dit : « Il pleut. » |Puis il est parti.',
    'А. С. Пушкин жил в г. Москва. |Он писал стихи.',
    'мы ушли, т. к. шёл дождь. |это наш дом, т. е. Дача.',
    '今天下雨了。|他说：“我们回家吧！”|“好。”|大家都走了。',
    '「雨だ。」と彼は言った。|私たちは帰った。',
    'هل أنت بخير؟ |نعم أنا بخير. |شكرا.',
    'आज बारिश हुई। |हम घर पर रहे।',
    'The cafe\u0301 closed 👩‍👩‍👧. |We left early.\u3000|Good.',
  ]) {
    it(marked, () => check(marked));
  }

  it('keeps a very long sentence whole when it has commas', async () => {
    assert.equal((await unitsOf(`It was ${'the best of times, '.repeat(60)}in short.`)).length, 1);
  });

  it('divides unpunctuated text into sentence-sized units, losing nothing', async () => {
    const text = sample
      .toLowerCase()
      .replace(/[^a-z]+/g, ' ')
      .trim();
    const units = await unitsOf(text);
    assert.equal(units.join(' '), text);
    for (const unit of units.slice(0, -1)) assert.ok(unit.length >= 49 && unit.length <= 220, unit);
  });

  it('prefers to divide speech before an opener', async () => {
    const units = await unitsOf(
      'and we add these two numbers up then we carry one over into that column okay so look here '.repeat(9),
    );
    for (const unit of units.slice(1)) assert.match(unit, /^okay so/);
  });

  it('divides text without spaces between whole characters', async () => {
    const units = await unitsOf('👍🏽'.repeat(500));
    assert.ok(units.length > 4);
    for (const unit of units) assert.match(unit, /^(👍🏽)+$/u);
  });
});
