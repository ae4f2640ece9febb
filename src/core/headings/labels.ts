/* The words and numbers with which authors label a heading. */
import { isLowerCaseAt } from '../text/characters.js';
import { wording } from '../text/text-line.js';

/** Words that mean the same are of one kind, from the largest division to the smallest. */
const DIVISIONS = {
  volume: 'volume|vol\\.|band|tome|tomo|том|المجلد|[卷巻권]',
  book: 'book|buch|livre|libro|livro|книга|الكتاب|पुस्तक',
  part: 'part|teil|partie|parte|deel|часть|الجزء|القسم|भाग|खंड|खण्ड|[部编編篇부편]',
  title: 'title|titel|titre|título|titolo|раздел|الباب',
  act: 'act|akt|aufzug|acte|acto|atto|bedrijf|действие',
  chapter:
    'chapter|chap\\.|stave|canto|letter|lecture|lesson|kapitel|chapitre|capítulo|capitolo|hoofdstuk|глава|الفصل|فصل|अध्याय|परिच्छेद|पाठ|[章回話话幕课課장]',
  section: 'section|sec\\.|abschnitt|sección|المبحث|[节節절]',
  scene: 'scene|szene|auftritt|scène|escena|scena|tooneel|toneel|явление|сцена',
  article: 'article|art\\.|artikel|artículo|articolo|статья|المادة|مادة|अनुच्छेद|धारा|[§条條조]',
  appendix:
    'appendix|annex|schedule|exhibit|attachment|anexo|apéndice|apêndice|anhang|anlage|annexe|приложение|الملحق|परिशिष्ट|附录|附錄|付録',
};
const KINDS = Object.entries(DIVISIONS).map(([kind, words]) => [kind, new RegExp(`^(?:${words})$`)] as const);

const ROMAN = '(?=[clxvi])c{0,3}(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})';
const NUMBER_WORD = [
  'one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen(?:th)?',
  '(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth)|first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th|last',
  '(?:[a-zü]+und)?(?:ers|zwei|drit|vier|fünf|sechs|sieb|ach|neun|zehn|elf|zwölf|drei|letz)(?:en|t?zehn|zigs|ßigs)?te[rs]?',
  '(?:[a-zü]+und)?(?:zwanzigste[rs]?)|eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf',
  'premi(?:er|ère)|seconde|derni(?:er|ère)|[a-z]+ième|un|deux|trois|quatre|cinq|sept|huit|neuf|dix',
  '(?:prim|primei?r|se[gc][uo]nd|tercei?r|terz|[cq]uart|quint|se[xs]t|s[eé][pt]?tim|o[ct]tav|oitav|noven|non|(?:un|duo)?d[eé]cim)[oa]|primer|tercer',
  '(?:eer|acht)ste|(?:twee|der|vier|vijf|zes|zeven|negen|tien|elf|twaalf)de',
  '(?:перв|втор|трет|четв[её]рт|пят|шест|седьм|восьм|девят|десят|[а-я]+дцат|сороков|последн)(?:ая|ый|ой|ое|ья|ий|ье|яя)|двадцать|тридцать',
  'ال(?:[أا]ول|حادي|ثاني|ثالث|رابع|خامس|سادس|سابع|ثامن|تاسع|عاشر|عشرون|ثلاثون)[ةى]?|عشرة?|والعشرون',
  'एक|दो|तीन|चार|पा[ँं]च|छह|छः|सात|आठ|नौ|दस|पहला|दूसरा|तीसरा|चौथा|छठा|प्रथम|द्वितीय|तृतीय|[\\u0900-\\u097f]+वा[ँं]',
].join('|');
const IN_WORD = '[^\\s§.录錄録]';
/** One or two number words. As a loop around a group, the long list is compiled once, and four times as fast. */
const SPELLED = `(?:(?:(?<!${IN_WORD})|(?<=${IN_WORD})[- ])(${NUMBER_WORD})){1,2}`;
const DIGIT = '0-9०-९٠-٩۰-۹０-９';
const WORD_END = `(?![${DIGIT}a-zß-ÿа-яё\\u0621-\\u065f\\u0900-\\u0963’'])`;
const NUMBER = `[${DIGIT}]{1,4}(?:\\.\\d{1,3})*(?:er|[a-z])?|(?:the )?${SPELLED}|${ROMAN}|[a-h]`;
const WORD = '[a-zß-ÿа-яё\\u0621-\\u065f\\u0900-\\u0963]{2,15}';

// These read lower-cased text and name their scripts: with `i` and `\p{L}`, they would be slow to compile.
const WORD_FIRST = new RegExp(
  `^(?<word>${WORD}|(?:vol|chap|sec|art)\\.|§|[附付][录錄録])(?:\\s+|(?<=[§.录錄録]))(?<number>${NUMBER})${WORD_END}`,
);
const NUMBER_FIRST = new RegExp(
  `^(?:the )?(?<number>${SPELLED}|\\d{1,3}\\.|${ROMAN}\\.) (?<word>${WORD})(?=$|\\s*[-.:–—])`,
);
/** Without 第 or 제, "3장" also counts sheets, so it must not open a sentence. */
const ORDINAL = '[第제]\\s?|(?=\\d+[장章](?:[.:]|$|\\s[^.。]{1,30}$))';
const IDEOGRAPHIC = new RegExp(
  `^(?:${ORDINAL})(?<number>[${DIGIT}〇零一二两三四五六七八九十百千]{1,8})\\s?(?<word>[卷巻권部编編篇부편章回話话幕课課장节節절条條조])分?(?=$|[\\s:：、.．（(「【]|(?<=章)[^，。]{1,20}$)`,
);

const STOCK_TITLES = [
  'abstract|introduction|preface|foreword|afterword|conclusions?|references|bibliography|acknowledge?ments?|appendix|glossary|index',
  "status of this memo|copyright notice|author(?:'s|s') address(?:es)?",
  'zusammenfassung|einleitung|vorwort|nachwort|literatur(?:verzeichnis)?|danksagung|anhang',
  'résumé|préface|avant-propos|références|bibliographie|remerciements',
  'pr[oó]logo|ep[ií]logo|prefacio|prefácio|introducción|introdução|introduzione|prefazione|inleiding|voorwoord',
  'аннотация|введение|предисловие|послесловие|заключение|список литературы',
  '摘要|序言?|序章|前言|引言|楔子|尾声|后记|结论|参考文献|附录|はじめに|おわりに|まえがき|あとがき|終章|プロローグ|エピローグ',
  '(?:ال)?(?:مقدمة|خاتمة)|المراجع|प्रस्तावना|भूमिका|उपसंहार|निष्कर्ष',
].join('|');
const STOCK_TITLE = new RegExp(`^(?:${STOCK_TITLES})[.:]?$`);
const PROLOGUE = /(?:^| )(?:prolog(?:ue)?|[eé]pilog(?:ue)?|пролог|эпилог)(?:\.?$|\s*[:–—])/;
const IS_SPELLED = new RegExp(`^${SPELLED}$`);

const VERSION = String.raw`v?\d+(?:\.\d+)+[\w.+~-]*`;
const DATE = String.raw`(?:\d{4}-\d\d-\d\d|(?:\d\d? )?[A-Za-z]{3,9}\.?(?: \d\d?,?)? \d{4})`;
/** Debian's "name (1.2-3) unstable; urgency=low", "Version 1.2", "1.2.3 (2020-01-31)" and "Changes from 1.1 to 1.2". */
const RELEASES = [
  String.raw`(\S+ \([^\s)]+\)) [\w -]+; urgency=.*`,
  String.raw`((?:[A-Za-z-]+ ){0,4}(?:[Vv]ersion|[Rr]elease|[Cc]hanges in) ${VERSION}(?:,? +(?:[(\[-].*|${DATE}))?)`,
  String.raw`((?:\S+ )?\[?${VERSION}\]?[ ,:/(—–-]+${DATE}\)?)`,
  String.raw`((?!No )(?:\w+ )?[Cc]hanges (?:in|from|between|since) (?:\S+ ){0,6}${VERSION}(?<!\.)(?: \(.*\))?)`,
].map((form) => new RegExp(`^(?:\\* )?${form}:?$`));

/** Each has the number in its first group. */
const NUMBERINGS = Object.entries({
  decimal:
    /^(\d{1,3}(?:\.\d{1,2}){0,5})(?:\.?(?=\s|$|\[)|[)）、．]|\.(?=[A-Z][a-z])|(?=[\u3040-\u9fff]{2})(?<=\.\d+))/,
  lettered: /^([A-Z](?:[.-]?\d{1,2})(?:\.\d{1,2}){0,4})[.:：]?(?=\s|$|(?<=：))/,
  roman: new RegExp(`^(${ROMAN.toUpperCase()})(?:[.)](?=\\s|$)|$|(?=\\s{2}|\\s?[-–—:]| [A-Z]{2}))`),
  spelled:
    /^(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif)ty(?:-\w+)?)$/i,
  capital: /^([A-Z])[.)](?=\s)/,
  small: /^\(?([a-z])[.)](?=\s)/,
  ideographic: /^([一二三四五六七八九十]{1,3})(?:[、．.\s]|$)/,
  bracketed: /^[(（]([一二三四五六七八九十]{1,3}|\d{1,2})[)）]/,
});
/** Between a label and its name. A footnote's mark may stand there. */
const GAP = /^(?:[-\s.:：、．–—]|\[\d+\])+/;
const NUMERAL_VALUES: Readonly<Record<string, number>> = { i: 1, v: 5, x: 10, l: 50, c: 100 };

export interface Label {
  /** "Chapter 2" has a known division, "Step 2" some other word, and "2." only a number. */
  readonly form: 'division' | 'word' | 'number';
  /** Such as `chapter`, `step` or `roman`. */
  readonly kind: string;
  readonly number: string;
  /** `[2, 1]` for 2.1. It is empty if the number is spelled out. */
  readonly path: readonly number[];
  /** What follows the label, without the mark between them. */
  readonly name: string;
}

/** Reads `Chapter IV`, `Tratado Segundo`, `第三章`, `2.1` or `三、` at the start of a line. */
export function readLabel(text: string): Label | undefined {
  // Most sentences show in their first words that they have no label.
  if (/^(?:[“‘"]|[A-Z]?[a-zß-ÿ’']+(?:,| [A-Z]?[a-zß-ÿ]+,? [a-z]))/.test(text)) return undefined;
  const worded = readWordAndNumber(text);
  return worded?.form === 'division' ? worded : (readNumber(text) ?? worded);
}

/** The words by which the contents name a heading. Any list has a "(1)", so that must be listed with its number. */
export function listedAs(text: string, label?: Label): string {
  return wording(label?.name && label.kind !== 'bracketed' ? label.name : text);
}

/** 0 for the largest kind of division, and -1 for a kind that is none. */
export function rankOf(kind?: string): number {
  return KINDS.findIndex(([known]) => known === kind);
}

/** The title of a changelog's entry. */
export function readRelease(text: string): string | undefined {
  return /\d/.test(text) ? RELEASES.map((form) => form.exec(text)?.[1]).find(Boolean) : undefined;
}

/** Whether the line is a title that many documents have, such as Preface or References. */
export function isStockTitle(text: string): boolean {
  if (text.length > 60 || isLowerCaseAt(text, 0)) return false;
  const title = text.toLowerCase();
  const prologue = title.search(PROLOGUE);
  return prologue < 0
    ? STOCK_TITLE.test(title)
    : title[prologue] !== ' ' || IS_SPELLED.test(title.slice(0, prologue));
}

export function isCaption(text: string): boolean {
  return /^(?:fig(?:ure|ura|\.)|tab(?:le|elle|leau|el?la|la)|listing|abb(?:ildung|\.)|рис(?:\.|унок)|таблица|[图図表])\s?(?:[A-Z][.-]?)?[\dIVX]+(?:[.-]\d+)*[a-z]?(?:[.:/]|$|\s+[^a-zа-я])/iu.test(
    text,
  );
}

function readWordAndNumber(text: string): Label | undefined {
  if (isLowerCaseAt(text, 0)) return undefined;
  const opening = text.slice(0, 60).toLowerCase();
  const match = IDEOGRAPHIC.exec(opening) ?? WORD_FIRST.exec(opening) ?? NUMBER_FIRST.exec(opening);
  const rest = text.slice(match?.[0].length);
  if (!match?.groups || /^\s*[\p{Ll},;)]/u.test(rest)) return undefined;
  const { word, number } = match.groups;
  const kind = KINDS.find(([, words]) => words.test(word))?.[0];
  if (!kind && (!/^\s*(?:$|[-.:(–—])/.test(rest) || /\d{4}/.test(number))) return undefined;
  const path = pathOf(number, kind === 'appendix' && /^[cdl]$/.test(number));
  return { form: kind ? 'division' : 'word', kind: kind ?? word, number, path, name: rest.replace(GAP, '') };
}

function readNumber(text: string): Label | undefined {
  for (const [kind, form] of NUMBERINGS) {
    const match = form.exec(text);
    if (!match?.[1]) continue;
    const [number, name] = [match[1].toLowerCase(), text.slice(match[0].length).replace(GAP, '')];
    return { form: 'number', kind, number, path: pathOf(number, kind !== 'roman'), name };
  }
  return undefined;
}

function pathOf(number: string, isLetter: boolean): number[] {
  if (!isLetter && /^[ivxlc]+$/.test(number)) {
    const values = Array.from(number, (sign) => NUMERAL_VALUES[sign]);
    return [values.reduce((sum, value, index) => sum + (value < values[index + 1] ? -value : value), 0)];
  }
  // 二十三 is two tens and three.
  const signs = Array.from(number, (sign) => '一二三四五六七八九十'.indexOf(sign) + 1);
  if (!signs.includes(0))
    return [signs.reduce((sum, sign) => (sign === 10 ? (sum || 1) * 10 : sum + sign), 0)];
  const parts = number.match(/\d+|^[a-z](?![a-z])/g) ?? [];
  return parts.map((part) => (/\d/.test(part) ? Number(part) : part.charCodeAt(0) - 96));
}
