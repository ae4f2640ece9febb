import assert from 'node:assert/strict';
import { assertWellFormed, run } from '../support.js';

/** For each language: a paragraph on bees and one on trains, and the word that each title should hold. */
const passages = {
  German: [
    ['Die Bienen sammeln im Frühling Nektar. Aus dem Nektar machen die Bienen Honig.', /Bienen|Nektar/],
    ['Der Zug verlässt den Bahnhof um acht. Am nächsten Bahnhof wartet der Zug lange.', /Zug|Bahnhof/],
  ],
  French: [
    [
      'Les abeilles récoltent le nectar au printemps. Avec ce nectar, les abeilles font du miel.',
      /beilles|ectar/,
    ],
    ['Le train quitte la gare à huit heures. À la gare suivante, le train attend longtemps.', /rain|are/],
  ],
  Russian: [
    ['Весной пчёлы собирают нектар. Из нектара пчёлы делают мёд.', /чёлы|ектар/],
    ['Поезд уходит со станции в восемь. На следующей станции поезд долго стоит.', /оезд|танци/],
  ],
  Chinese: [
    ['春天蜜蜂采集花蜜。蜜蜂把花蜜酿成蜂蜜。', /蜜蜂|花蜜/],
    ['火车八点离开车站。火车在下一个车站等了很久。', /火车|车站/],
  ],
  Japanese: [
    ['春にミツバチは花の蜜を集めます。ミツバチは蜜から蜂蜜を作ります。', /ミツバチ|蜂蜜/],
    ['列車は八時に東京駅を出発します。列車は次の駅で長く停車します。', /列車|東京/],
  ],
  Arabic: [
    ['يجمع النحل الرحيق في الربيع. يصنع النحل العسل من الرحيق.', /النحل|الرحيق/],
    ['يغادر القطار المحطة في الصباح. ينتظر القطار طويلا في المحطة التالية.', /القطار|المحطة/],
  ],
  Hindi: [
    ['मधुमक्खियाँ वसंत में पराग जुटाती हैं। मधुमक्खियाँ छत्ते में शहद बनाती हैं।', /मधुमक्खियाँ|शहद/],
    ['रेलगाड़ी सुबह स्टेशन से निकलती है। रेलगाड़ी अगले स्टेशन पर रुकती है।', /रेलगाड़ी|स्टेशन/],
  ],
};

describe('languages', () => {
  for (const [language, [[bees, onBees], [trains, onTrains]]] of Object.entries(passages)) {
    it(`divides and titles ${language}, with emoji and combining marks`, async () => {
      const first = `👩🏽‍🌾 ${bees}\n\n`;
      const { analysis, segments } = await run(first + trains, { sections: 2 });
      assert.equal(analysis.units.length, 4);
      assert.equal(segments[1].start, first.length);
      assert.match(segments[0].title, onBees);
      assert.match(segments[1].title, onTrains);

      const text = (first + trains).normalize('NFD');
      const decomposed = await run(text, { sections: 2 });
      assertWellFormed(text, decomposed);
      assert.equal(decomposed.analysis.units.length, 4);
      assert.equal(decomposed.segments[1].start, first.normalize('NFD').length);
    });
  }
});
