import { groupsOf, tally } from '../lists/groups.js';
import type { Body } from './body.js';
import type { Heading } from './families.js';
import { rankOf } from './labels.js';

/** Headings that share a level. */
interface Style {
  readonly members: readonly Heading[];
  /** How they are numbered, if they are. */
  readonly kind?: string;
  readonly depth: number;
  readonly size: number;
  readonly prominence: number;
  /** Prefaces and appendixes stand beside the highest of the others. */
  readonly isOutermost: boolean;
}

/** The level of each heading, from 1. */
export function levelsOf(body: Body, headings: readonly Heading[]): number[] {
  const styles = stylesOf(body, headings);
  const open: Style[] = [];
  return headings.map((heading, index) => {
    const style = styles.get(heading) as Style;
    // An epilogue may have chapters of its own.
    const isBelow = open.at(-1)?.isOutermost && headings[index - 1].end === heading.first;
    const isInside = isBelow && style.members[0] !== heading;
    if (open.includes(style)) open.length = open.indexOf(style);
    else while (!isInside && open.length > 0 && !holds(body, open[open.length - 1], style)) open.pop();
    return open.push(style);
  });
}

function stylesOf(body: Body, headings: readonly Heading[]): Map<Heading, Style> {
  const titles = tally(headings.map(({ title }) => title));
  const capitals = tally(headings.map(({ look, isCapitals }) => isCapitals && look));
  // The title of a part may look like those of its chapters, but has no text before the first of them.
  const opens = headings.map(({ end, label, mark, lead, look }, index) => {
    const next = headings.at(index + 1);
    return !label && !mark && !lead && look === next?.look && !body.hasTextIn(end, next.first);
  });
  const hasParts = opens.filter(Boolean).length > 1;
  const traits = headings.map((heading, index) => {
    const { title, label, count, mark, look, line, isKnown, isCapitals } = heading;
    const counted = count && count.latest.length > 1 ? `${count.last.kind}.` : count?.last.kind;
    const kind = mark ? mark.replace(/^#+$/, '#') : isKnown ? label?.kind : counted;
    const depth = kind === '#' ? look.length : (!mark && kind && label?.path.length) || 1;
    // In "First Epilogue", what looks like a label is the title.
    const isNumbered = label !== undefined && label.form !== 'word';
    const isOutermost = !mark && isKnown && (isNumbered ? kind === 'appendix' : titles.get(title) === 1);
    const isLoud = isCapitals && (capitals.get(look) ?? 0) > 1;
    const type = [look, line.bold, line.italic, isLoud, line.blanksBefore > body.blanks + 1];
    const own = !kind ? type : isKnown || kind.endsWith('.') ? '' : heading.face;
    const lift = Number(hasParts && opens[index]) + Number(!kind && isLoud && heading.face !== '') / 2;
    return { heading, kind, depth, isOutermost, lift, key: [kind, depth, isOutermost, lift, own].join() };
  });
  return new Map(
    groupsOf(traits, ({ key }) => key).flatMap((group) => {
      const members = group.map(({ heading }) => heading);
      const ranked = members.toSorted((a, b) => a.prominence - b.prominence);
      const { size, prominence } = ranked[ranked.length >> 1];
      const style = { ...group[0], members, size, prominence: prominence + group[0].lift };
      return members.map((member) => [member, style] as const);
    }),
  );
}

/** Whether a heading of the second style belongs under an open one of the first. */
function holds(body: Body, above: Style, style: Style): boolean {
  if (above.kind === style.kind && above.depth !== style.depth) return above.depth < style.depth;
  const [[top], [own]] = [above.members, style.members];
  if (top.mark && own.mark) return top.first < own.first;
  const [topRank, rank] = [rankOf(above.kind), rankOf(style.kind)];
  const [isTopPart, isPart] = [topRank, rank].map((one) => one >= 0 && one < rankOf('chapter'));
  if (isTopPart || isPart) return isTopPart && (isPart ? top.first < own.first : !style.isOutermost);
  const lead = above.prominence - style.prominence;
  if (style.depth > 1 && (topRank >= 0 || above.isOutermost || above.kind === 'spelled')) return true;
  const isChapter = style.kind === 'chapter';
  if (isChapter && above.depth > 1) return false;
  // A preface, its last section, or a title with a text of its own, is not the parent of the whole book.
  const next = above.members.find(({ first }) => first > own.first);
  const isLone =
    above.members.length === 1 || (!above.kind && lead < 1) || ((isChapter || above.kind === '#') && !next);
  const reach = next?.first ?? body.lines.length;
  const isTitle = top.end === own.first && above.size > style.size;
  if (isLone && !isTitle && topRank < 0 && body.shareOf(own.first, reach) > 0.6) return false;
  if (Math.abs(above.size - style.size) > 0.05) return above.size > style.size;
  if (style.isOutermost) return false;
  if (above.isOutermost) return rank < 0 && (lead >= 1 || topRank >= 0);
  if (topRank >= 0 && rank >= 0) return topRank < rank;
  const isSetOff =
    own.face || (own.line.blanksBefore > body.blanks && (!style.kind || own.first < top.first));
  if (isSetOff && top.look === own.look && !(above.kind && style.kind)) return lead >= 1;
  if (!style.kind && topRank < 0 && Math.abs(lead) >= (above.kind ? 1 : 0.5)) return lead > 0;
  // Otherwise the style that is used first is the higher, or else the rarer.
  return top.first < own.first || (above.members.length < style.members.length && rank < 0);
}
