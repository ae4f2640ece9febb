import lexicon from './english.json' with { type: 'json' };
import type { Grammar } from './grammars.js';
import { Tag, tagTable } from './tags.js';

/** Words about the meeting or the text itself. Headings often have them, yet they tell nothing of a topic. */
const SMALL_TALK = new Set(
  `afternoon agenda chapter comment discussion evening figure item lecture minute moment morning point question
  screen section slide topic week`.split(/\s+/),
);
const LEAST_APPEAL = -3;

let tags: Map<string, Tag> | undefined;
let appeals: Map<string, number> | undefined;

export const english: Grammar = {
  closed: tagTable({
    determiner: 'the a an his her its their our your my this these those some any each every no another',
    genitive: 'of',
    conjunction: 'and or versus vs',
    preposition: `in on at for with from into about between by over under through towards toward without against
      across after before during behind beside upon among near`,
    adverb:
      'not never also just now then still always often already again back away out up down off really even',
    auxiliary: 'is are was were be been being am has have had',
    modal: 'can cannot could will would shall should may might must do does did let please',
    to: 'to',
    pronoun: 'i you he she it we they him me them us who which that',
    asking: 'what how why when where',
    verb: 'quoth shone leapt knelt crept wept strode clung slid came went gone got made became put come comes go goes make makes get gets',
    gerund: 'getting making becoming',
    other:
      'hi hello hey thanks thank sorry cool bit guys couple lots yesterday today tomorrow using including regarding midst',
  }),
  modifiersLead: true,
  guess(word) {
    tags ??= tagTable(lexicon.classes);
    const isCompound = word.includes('-');
    const known = tags.get(isCompound ? word.slice(word.lastIndexOf('-') + 1) : word);
    if (isCompound) return known === Tag.adjective || word.endsWith('ed') ? Tag.adjective : Tag.noun;
    if (known === Tag.verb && word.endsWith('ing')) return Tag.gerund;
    if (known !== undefined) return known;
    if (/[^e]ed$/.test(word) && word.length > 4) return Tag.verb;
    if (/[^bimp]ly$/.test(word)) return Tag.adverb;
    return /(?:ous|ful|less|ical|[ai]ble)$/.test(word) ? Tag.adjective : Tag.noun;
  },
  appeal(word) {
    const singular = word.length > 3 && word.endsWith('s') ? word.slice(0, -1) : word;
    if (SMALL_TALK.has(singular)) return LEAST_APPEAL;
    appeals ??= new Map(
      Object.entries(lexicon.appeal).flatMap(([level, words]) =>
        words.split(' ').map((each) => [each, Number(level)] as const),
      ),
    );
    return appeals.get(singular) ?? 0;
  },
};
