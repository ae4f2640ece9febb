import type { Body } from './body.js';
import type { Label } from './labels.js';
import type { Weighed } from './signs.js';

/** Candidates whose numbers count upwards, as 1, 1.1, 1.2, 2 do. */
export interface Count {
  readonly id: number;
  readonly members: Weighed[];
  /** The last member at each depth. */
  readonly latest: (Weighed | undefined)[];
  last: Label;
  /** How many members have a name. */
  names: number;
}

/** How many lists may start between two numbers of one count. */
const MOST_OPEN = 30;
/** A line that starts further in than this is centred. */
const ITEM_INSET = 8;

/** Where a number could go on from several counts, as 3 does from a section 2 and an item 2, it joins its like. */
export function findCounts(body: Body, candidates: readonly Weighed[]): Map<Weighed, Count> {
  const all: Count[] = [];
  const open = new Map<string, Count[]>();
  for (const candidate of candidates) {
    const { label } = candidate;
    if (!label) continue;
    const depth = Math.max(0, label.path.length - 1);
    const fresh: Count = { id: all.length, members: [], latest: [], last: label, names: 0 };
    let best = { count: fresh, label, fit: 0.2 };
    // "C." and "I." are letters too.
    const letter = { ...label, kind: 'capital', path: [label.number.charCodeAt(0) - 96] };
    for (const reading of label.kind === 'roman' && label.number.length === 1 ? [letter, label] : [label])
      for (const count of open.get(reading.kind) ?? []) {
        const nearness = isItemUnder(body, count, candidate) ? 0 : step(count.last, reading);
        const fit = nearness && nearness * likeness(count.latest.at(depth), candidate);
        if (fit >= best.fit) best = { count, label: reading, fit };
      }
    const { count } = best;
    if (count.members.push(candidate) === 1) all.push(count);
    [count.latest[depth], count.last] = [candidate, best.label];
    count.names += Number(label.name !== '');
    const others = open.get(best.label.kind)?.filter((other) => other !== count) ?? [];
    open.set(best.label.kind, [...others.slice(-MOST_OPEN), count]);
  }
  // A word such as "Step" counts only if it stands out, or goes through much of the text.
  const tells = ({ members: [{ first, prominence }], latest, last }: Count): boolean =>
    last.form !== 'word' || prominence >= 1 || body.shareOf(first, latest[0]?.first ?? first) >= 0.4;
  const counts = all.filter((count) => count.members.length > 1 && tells(count));
  return new Map(counts.flatMap((count) => count.members.map((member) => [member, count] as const)));
}

/** 1 if `to` has the next number, less if a few are missing between them, and otherwise 0. */
function step(from: Label, to: Label): number {
  if (from.path.length === 0 || to.path.length === 0) return Number(from.number !== to.number);
  let depth = 0;
  while (depth < to.path.length && to.path[depth] === from.path[depth]) depth++;
  const rise = to.path[depth] - (from.path[depth] ?? 0);
  if (!(rise > 0 && rise <= 3)) return 0;
  const below = Math.max(0, ...to.path.slice(depth + 1));
  return rise === 1 && below <= 1 ? 1 : below <= 3 ? 0.4 : 0;
}

/** A "3." that is indented further than the "2.6" before it is a step in a list. */
function isItemUnder(body: Body, { members, last }: Count, { label, line }: Weighed): boolean {
  const inset = line.indent - body.indent;
  const isItem = label?.form === 'number' && label.path.length === 1 && inset >= 0 && inset <= ITEM_INSET;
  const above = members[members.length - 1].line.indent;
  return isItem && last.path.length > 1 && above <= body.indent && line.indent > above + 1;
}

function likeness(a: Weighed | undefined, b: Weighed): number {
  if (!a) return 0.7;
  const looks = a.look === b.look ? 1 : a.face === b.face || (a.line.bold && b.line.bold) ? 0.7 : 0.15;
  // "3)" does not go on from "2.".
  const differ = /^\w+\)/.test(a.title) !== /^\w+\)/.test(b.title);
  return looks / (1 + 3 * Number(differ) + Math.abs(a.points - b.points) / 6);
}
