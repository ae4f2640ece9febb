import { refuse } from '../errors.js';
import { checkProposals, unwrapped, type Proposal, type ProposedNote } from '../saved/proposal.js';
import type { Asker } from './asker.js';
import type { NumberedLine, SectionsPlan } from './plan.js';
import { fitting, objectsIn, sectionsQuestion } from './questions.js';

/**
 * As shares of a part's words. The model saw too little of what follows to judge a cut past `trusted`,
 * so the next part takes that text up again, from no earlier than `reread`.
 */
const PART = { reread: 0.75, trusted: 0.9 };
/** An answer is not taken seriously if its sections are on average this many times too short or too long. */
const IMPLAUSIBLE = 4;

/** Has the model read the lines in parts that fit its window. No section starts only because a part does. */
export async function askSections(
  asker: Asker,
  { lines, level, isMeeting }: SectionsPlan,
): Promise<Proposal[]> {
  // Until the end, a section's `unit` is an index into the lines.
  const sections: Proposal[] = [];
  for (let first = 0; first < lines.length;) {
    await asker.task.step('asking', first / lines.length);
    const part = fitting(lines, first, asker.room);
    const open = sections.at(-1);
    const continued = open && open.unit < first && !part[0].opens ? open : undefined;
    const question = sectionsQuestion(
      part,
      isMeeting,
      continued && { title: continued.title, summary: continued.summary },
    );
    const answer = await asker.ask(question, (json) => read(json, part, level));
    if (!answer) continue;

    const endsCleanly = lines.at(first + part.length)?.opens ?? first + part.length === lines.length;
    const trusted = endsCleanly ? part.length : lineAt(part, PART.trusted);
    const shift = (number: number): number => first + number - 1;
    const found = answer
      .filter(({ unit }) => unit <= trusted)
      .map((each) => ({
        ...each,
        unit: shift(each.unit),
        notes: each.notes?.map((note) => ({ ...note, unit: shift(note.unit) })),
      }));
    if (open && (continued || open.unit === first)) {
      const notes = [...(open.notes ?? []), ...(found[0].notes ?? [])];
      found[0] = { ...found[0], unit: open.unit, notes };
      sections.pop();
    }
    const last = found[found.length - 1];
    first = endsCleanly ? first + part.length : Math.max(last.unit, first + lineAt(part, PART.reread));
    for (const each of found)
      sections.push({ ...each, notes: each.notes?.filter(({ unit }) => unit < first) });
  }
  return sections.map((section, index) => ({
    ...section,
    unit: lines[section.unit].unit,
    end: lines[(sections.at(index + 1)?.unit ?? lines.length) - 1].end,
    notes: section.notes?.map((note) => ({ ...note, unit: lines[note.unit].unit })),
  }));
}

/** How many of the lines it takes to hold a share of their words. It is at least one. */
function lineAt(lines: readonly NumberedLine[], share: number): number {
  let left = share * wordsIn(lines);
  return (
    1 +
    Math.max(
      0,
      lines.findIndex(({ words }) => (left -= words) <= 0),
    )
  );
}

function wordsIn(lines: readonly NumberedLine[]): number {
  return lines.reduce((total, { words }) => total + words, 0);
}

function read(json: unknown, lines: readonly NumberedLine[], level: Proposal['level']): Proposal[] {
  const notesIn = (section: object, kind: ProposedNote['kind']): ProposedNote[] =>
    objectsIn(section, `${kind}s`).map(({ line, text }) => ({ kind, text, unit: line }));
  const proposals = objectsIn(json, 'sections').map((section): Proposal => ({
    unit: section.start,
    level,
    title: unwrapped(section.title),
    summary: section.summary,
    notes: [...notesIn(section, 'decision'), ...notesIn(section, 'action')],
  }));
  const sections = checkProposals(proposals, 1, lines.length);

  const starts = new Set(sections.map(({ unit }) => unit));
  const required = lines.flatMap(({ opens }, index) => (opens || index === 0 ? [index + 1] : []));
  const missing = required.filter((number) => !starts.has(number));
  if (missing.length > 0) refuse(`A section must start at line ${missing.slice(0, 20).join(', and at ')}.`);
  const [least, most] = lines[lines.length >> 1].usualWords;
  const cuts = sections.length - required.length;
  if (cuts > 3 && wordsIn(lines) / cuts < least / IMPLAUSIBLE) refuse('There are far too many sections.');
  if (
    cuts === 0 &&
    lines.length > 2 * required.length &&
    wordsIn(lines) / sections.length > most * IMPLAUSIBLE
  )
    refuse('The text was not divided at all.');
  return sections;
}
