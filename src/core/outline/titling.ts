import type { Analysis } from '../analysis/analysis.js';
import type { Task } from '../task.js';
import { TakenTitles } from '../titles/wording.js';
import { givenTitle } from './given-titles.js';
import type { Branch } from './tree.js';

export interface InferredTitle {
  readonly title: string;
  readonly source?: string;
  readonly by?: string;
  /** The unit that it is quoted from, or else the section's middle. After a correction, the title stays with the section that holds it. */
  readonly unit: number;
}

/** Makes a title for a branch that is not among those taken, and takes it, unless titles are left out. */
export type TitleMaker = (
  branch: Branch,
  taken: TakenTitles,
  ancestors: readonly Branch[],
) => InferredTitle | undefined;

/** The titles of the branches that neither the author nor a correction named. */
export type InferredTitles = ReadonlyMap<Branch, InferredTitle>;

export interface TitledTree {
  readonly analysis: Analysis;
  readonly roots: readonly Branch[];
  readonly titles: InferredTitles;
  /** The same titles, by `spanKey`. */
  readonly bySpan: () => ReadonlyMap<string, InferredTitle>;
}

/** Each title differs from its parent's and its siblings'. */
export async function titleTree(
  analysis: Analysis,
  roots: readonly Branch[],
  makeTitle: TitleMaker,
  task: Task,
): Promise<TitledTree> {
  const titles = new Map<Branch, InferredTitle>();
  const visit = async (
    siblings: readonly Branch[],
    ancestors: readonly Branch[],
    parentTitle?: string,
  ): Promise<void> => {
    const taken = new TakenTitles();
    const given = siblings.map((branch) => givenTitle(analysis, branch));
    for (const title of [parentTitle, ...given]) if (title !== undefined) taken.add(title);
    for (const [index, branch] of siblings.entries()) {
      await task.pause();
      const made = given[index] === undefined ? makeTitle(branch, taken, ancestors) : undefined;
      if (made) titles.set(branch, made);
      const title = given[index] ?? made?.title;
      if (branch.children.length > 0) await visit(branch.children, [...ancestors, branch], title);
    }
  };
  await visit(roots, []);
  let known: ReadonlyMap<string, InferredTitle> | undefined;
  const bySpan = (): ReadonlyMap<string, InferredTitle> =>
    (known ??= new Map([...titles].map(([branch, title]) => [spanKey(branch), title])));
  return { analysis, roots, titles, bySpan };
}

/**
 * The title of a corrected branch. It depends on that branch and the uncorrected tree alone, so no correction
 * can change the title of a section that it leaves whole.
 */
export function titleAfterCorrection(
  branch: Branch,
  before: TitledTree,
  makeTitle: TitleMaker,
): InferredTitle | undefined {
  const unchanged = before.bySpan().get(spanKey(branch));
  if (unchanged) return unchanged;

  const taken = new TakenTitles();
  const overlapping: Branch[] = [];
  const visit = (siblings: readonly Branch[]): void => {
    for (const sibling of siblings) {
      taken.add(before.titles.get(sibling)?.title ?? givenTitle(before.analysis, sibling) ?? '');
      if (sibling.end <= branch.start || branch.end <= sibling.start) continue;
      if (before.titles.has(sibling)) overlapping.push(sibling);
      visit(sibling.children);
    }
  };
  visit(before.roots);

  const holdsTitleOf = (other: Branch): boolean => {
    const { unit } = before.titles.get(other)!;
    return kindOf(other) === kindOf(branch) && branch.start <= unit && unit < branch.end;
  };
  const apart = (other: Branch, edge: 'start' | 'end'): number => Math.abs(other[edge] - branch[edge]);
  const heir = overlapping
    .filter(holdsTitleOf)
    .sort((a, b) => apart(a, 'start') - apart(b, 'start') || apart(a, 'end') - apart(b, 'end'))
    .at(0);
  return heir ? before.titles.get(heir)! : makeTitle(branch, taken, []);
}

function spanKey({ start, end }: Branch): string {
  return `${start}-${end}`;
}

export function kindOf({ isSegment, children }: Branch): 'part' | 'segment' | 'subsection' {
  if (isSegment) return 'segment';
  return children.length > 0 ? 'part' : 'subsection';
}
