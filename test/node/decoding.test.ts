import assert from 'node:assert/strict';
import { extractText } from '../../src/index.js';

describe('decoding', () => {
  const latin1 = (text) => Buffer.from(text, 'latin1');
  const long = 'All of this is plain. '.repeat(50_000);
  const cases = {
    'UTF-8 with a mark': [Buffer.from('\ufeffCafé'), 'Café'],
    'UTF-8 with a mark and a stray byte': [latin1('\xef\xbb\xbfCaf\xc3\xa9 \x92 x'), 'Café \ufffd x'],
    'UTF-8 whose one accent comes late': [Buffer.from(`${long}é`), `${long}é`],
    'UTF-16 LE': [Buffer.from('\ufeff你好 😀', 'utf16le'), '你好 😀'],
    'UTF-16 BE': [Buffer.from('\ufeffCafé', 'utf16le').swap16(), 'Café'],
    'UTF-16 without a mark': [Buffer.from('Café au lait, please.', 'utf16le'), 'Café au lait, please.'],
    'Windows-1251': [
      Buffer.from('c2e5f7e5f0eeec20efeef8b8eb20e4eee6e4fc2c20e820ecfb20eef1f2e0ebe8f1fc20e4eeece02e', 'hex'),
      'Вечером пошёл дождь, и мы остались дома.',
    ],
    'Shift JIS': [
      Buffer.from('975b95fb82c9894a82aa8d7e82c182bd82cc82c5814189c682c982a282dc82b582bd8142', 'hex'),
      '夕方に雨が降ったので、家にいました。',
    ],
    'ISO-2022-JP': [latin1('\x1b$B$"$a\x1b(B, \x1b$B$f$-\x1b(B, \x1b$B$+$<\x1b(B'), 'あめ, ゆき, かぜ'],
    GB18030: [
      Buffer.from('b0f8cdedcfc2c6f0c1cbd3eaa3acced2c3c7becdc1f4d4dabcd2c0efa1a3', 'hex'),
      '傍晚下起了雨，我们就留在家里。',
    ],
    Big5: [
      Buffer.from(
        'b3c4b1dfa455b05fa446ab42a141a7daadccb44eaf64a662ae61b8ccacddaed1a143b36fac4fa440add3abdca677c052aabab1dfa457a141a46aae61b3a3a853a6b3bba1b8dca143',
        'hex',
      ),
      '傍晚下起了雨，我們就留在家裡看書。這是一個很安靜的晚上，大家都沒有說話。',
    ],
    'Windows-1250': [
      Buffer.from(
        '576965637a6f72656d207a61637ab9b32070616461e6206465737a637a2c207769ea63207a6f7374616c699c6d79207720646f6d75206920637a7974616c699c6d79206b7369b9bf6b69206f20706f6472f3bf61636820706f209c7769656369652e',
        'hex',
      ),
      'Wieczorem zaczął padać deszcz, więc zostaliśmy w domu i czytaliśmy książki o podróżach po świecie.',
    ],
    'English UTF-8 with one accent': [
      Buffer.from('the end of the road is in the café and the'),
      'the end of the road is in the café and the',
    ],
    'UTF-8 with a stray byte': [latin1('The caf\xc3\xa9 of the\xa0town'), 'The café of the\ufffdtown'],
    'short Windows-1252': [latin1('It\x92s 5\x80'), 'It’s 5€'],
    'Windows-1252 whose one accent comes late': [latin1(`${long}\xe9.`), `${long}é.`],
    'text that starts like a picture': [latin1('BMW in M\xfcnchen'), 'BMW in München'],
    'a log with colours': [Buffer.from('\x1b[31mé\x1b[0m'), '\x1b[31mé\x1b[0m'],
  };
  for (const [name, [bytes, text]] of Object.entries(cases)) {
    it(`reads ${name}`, async () => assert.ok((await extractText(bytes)).text === text));
  }

  const page = (head) => latin1(`${head}<p>\xa3\xf3d\x9f`);
  const html = async (bytes, encoding?) => (await extractText(bytes, { inputFormat: 'html', encoding })).text;

  it('reads a page in the charset that it declares', async () => {
    assert.equal(await html(page('<meta charset=windows-1250>')), 'Łódź\n');
    assert.equal(await html(page(`<script>${' '.repeat(2000)}</script><meta charset=cp1250>`)), 'Łódź\n');
    assert.equal(await html(page('<?xml version="1.0" encoding="windows-1250"?>')), 'Łódź\n');
  });

  it('lets the encoding option overrule a page and the detector', async () => {
    assert.equal(await html(page('<meta charset=utf-8>'), 'cp1250'), 'Łódź\n');
    assert.equal((await extractText(Buffer.from('é'), { encoding: 'latin1' })).text, 'Ã©');
    await assert.rejects(html(page(''), 'klingon'), {
      kind: 'usage',
      message: /"klingon" is not an encoding/,
    });
  });
});
