import type { Block, Document, HeadingBlock, Span } from '../../document.js';
import { runsOf, tally } from '../../lists/groups.js';
import { skipBlank } from '../../text/characters.js';
import { cleanText } from '../../text/mask.js';

/** Below every heading that Markdown can mark. */
const BOLD_LEVEL = 7;
const LONGEST = { characters: 80, words: 10, sentenceWords: 6 };
/** The fewest characters of prose under each, on average. Less makes them a form's labels or a glossary's terms. */
const LEAST_PROSE = { runIn: 200, besideHeadings: 400 };
const FEWEST = { alone: 2, runIn: 3 };
const CALLOUT = /^(?:note|nb|tip|hint|warning|caution|important|(?:figure|table) \d.*)$/i;

interface Lead {
  readonly paragraph: Block;
  readonly heading: HeadingBlock;
  /** The rest of the paragraph, if the heading runs into it. */
  readonly rest?: Block;
}

/**
 * Makes headings of the bold words that fill or open paragraphs, where that is the author's habit.
 * `boldSpans` has those words by the offset at which their paragraph starts.
 */
export function withBoldHeadings(document: Document, boldSpans: ReadonlyMap<number, Span>): Document {
  const leadOf = (block: Block): Lead | [] => {
    const bold = boldSpans.get(block.start);
    return (bold && block.kind === 'prose' && readLead(document, block, bold)) || [];
  };
  const leads = document.blocks.flatMap(leadOf);
  // What keeps coming back is a speaker's name, or a label such as "Example".
  const repeats = tally(leads.map(({ heading }) => heading.title));
  const distinct = leads.filter(({ heading }) => repeats.get(heading.title) === 1);
  if (distinct.length * 2 <= leads.length) return document;

  const byParagraph = new Map(distinct.map((lead) => [lead.paragraph, lead]));
  const hasHeadings = document.blocks.filter(({ kind }) => kind === 'heading').length > 1;
  const blocks = runsOf(document.blocks, (_, { kind }) => kind !== 'heading').flatMap((section) => {
    const own = section.flatMap((block) => byParagraph.get(block) ?? []);
    const chosen = new Set(habitAmong(own, section, hasHeadings));
    return section.flatMap((block) => {
      const lead = byParagraph.get(block);
      return lead && chosen.has(lead) ? [lead.heading, ...(lead.rest ? [lead.rest] : [])] : block;
    });
  });
  return { ...document, blocks };
}

function readLead({ masked }: Document, paragraph: Block, bold: Span): Lead | undefined {
  const end = bold.end + Number(/[.:：。]/.test(masked.charAt(bold.end)));
  const written = cleanText(masked.slice(bold.start, end));
  const title = written.replace(/[.:：。]$/, '');
  const mostWords = /[.。]$/.test(written) ? LONGEST.sentenceWords : LONGEST.words;
  const isTitle = /^[^\p{Ll}"“]/u.test(title) && /\p{L}/u.test(title) && !/[!,;]$/.test(title);
  if (!isTitle || title.length > LONGEST.characters || title.split(' ').length > mostWords) return undefined;
  if (CALLOUT.test(title)) return undefined;

  const heading = { kind: 'heading', start: paragraph.start, end, level: BOLD_LEVEL, title } as const;
  if (skipBlank(masked, end, paragraph.end) === paragraph.end)
    return { paragraph, heading: { ...heading, end: paragraph.end } };
  const gap = /^\s+(?=[^\s\p{Ll}])/u.exec(masked.slice(end, paragraph.end))?.[0];
  // Otherwise the bold words are the subject of a sentence.
  if (gap === undefined || !(/[.:?：。？]$/.test(written) || /[\r\n]/.test(gap))) return undefined;
  return { paragraph, heading, rest: { kind: 'prose', start: end + gap.length, end: paragraph.end } };
}

/** Of the leads under one marked heading, those that are headings: the ones that stand alone, or else the others. */
function habitAmong(leads: readonly Lead[], section: readonly Block[], hasHeadings: boolean): Lead[] {
  const meanProse = (some: readonly Lead[]): number =>
    section
      .filter(({ kind, start }) => (kind === 'prose' || kind === 'list') && start >= some[0].heading.start)
      .reduce((total, { start, end }) => total + end - start, 0) / some.length;
  const least = hasHeadings ? LEAST_PROSE.besideHeadings : 0;
  const alone = leads.filter(({ rest, paragraph }) => !rest && paragraph !== section.at(-1));
  if (alone.length >= FEWEST.alone) return meanProse(alone) >= least ? alone : [];
  const runIn = leads.filter(({ rest }) => rest);
  return runIn.length >= FEWEST.runIn && meanProse(runIn) >= Math.max(least, LEAST_PROSE.runIn) ? runIn : [];
}
