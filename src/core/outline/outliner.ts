import type { Analysis } from '../analysis/analysis.js';
import { Anchors } from '../anchors/anchors.js';
import type { Correction, SavedOutline } from '../corrections/correction.js';
import { Latest } from '../latest.js';
import type { SolveOptions } from '../options/options.js';
import { layOver, type Overlaid } from '../overlay/overlay.js';
import { place } from '../overlay/placement.js';
import { reportOn } from '../overlay/report.js';
import { findSaved } from '../saved/find.js';
import type { Found } from '../saved/found.js';
import { laySaved, type Laid } from '../saved/lay-over.js';
import { inferCuts, segmentStarts, type Cuts } from '../segmentation/cuts.js';
import { layoutOf, staysWhole, type Layout } from '../segmentation/layout.js';
import type { Method } from '../segmentation/methods.js';
import type { Task } from '../task.js';
import { sentencesOf, type Sentences } from '../titles/titled-text.js';
import { Titles } from '../titles/titles.js';
import { describe, describeBlank } from './describe.js';
import { nameBranches } from './naming.js';
import type { Segmentation } from './outline.js';
import { SavedWords } from './saved-words.js';
import { titleMaker, type Preferred } from './title-maker.js';
import {
  titleAfterCorrection,
  titleTree,
  type InferredTitle,
  type TitledTree,
  type TitleMaker,
} from './titling.js';
import { buildTree, type Branch } from './tree.js';

const NO_PARTS = { segments: [], subsections: [] };
const TRIES_FOR_COUNT = 12;

/** The outline before the user's corrections: inference, with any saved outline laid over it. */
export interface Uncorrected {
  readonly cuts: Cuts;
  readonly saved: readonly Laid[];
  readonly savedWords: SavedWords;
  quoted?: TitledTree;
}

export interface Tree {
  /** In this copy, a heading that was merged away is prose. */
  readonly analysis: Analysis;
  readonly roots: readonly Branch[];
  /** The user's titles that were left without a section of their own. */
  readonly covered: ReadonlySet<Correction>;
}

/** Takes one analysis through the layers: cuts, overlay, tree and titles. It keeps the latest result of each. */
export class Outliner {
  readonly analysis: Analysis;
  readonly anchors: Anchors;
  readonly #layout = new Latest<Layout>();
  readonly #found = new Latest<Found[]>();
  readonly #uncorrected = new Latest<Uncorrected>();
  readonly #outline = new Latest<{ segmentation?: Segmentation }>();
  #sentences: Sentences | undefined;
  #quoted: Titles | undefined;
  #titleMaker: ReturnType<typeof titleMaker> | undefined;

  constructor(analysis: Analysis) {
    this.analysis = analysis;
    this.anchors = new Anchors(analysis);
  }

  get sentences(): Sentences {
    return (this.#sentences ??= sentencesOf(this.analysis));
  }

  get quoted(): Titles {
    return (this.#quoted ??= new Titles(this.sentences.text));
  }

  layout(options: SolveOptions): Layout {
    return this.#layout.get([options.cutAt, options.maxLength], () => layoutOf(this.analysis, options));
  }

  uncorrected(given: SolveOptions): Uncorrected {
    const options = { ...given, sections: this.#sectionsToInfer(given), corrections: savedIn(given) };
    return this.#uncorrected.get([options], () => {
      const inferred = inferCuts(this.analysis, options, this.layout(options));
      const { cuts, saved } = laySaved(this.anchors, inferred, this.#findSaved(options));
      return { cuts, saved, savedWords: new SavedWords(this.analysis, saved) };
    });
  }

  overlaid(options: SolveOptions): Overlaid {
    return layOver(this.analysis, this.uncorrected(options).cuts, place(this.anchors, options.corrections));
  }

  tree(options: SolveOptions): Tree {
    const overlaid = this.overlaid(options);
    const named = nameBranches(buildTree(overlaid), place(this.anchors, options.corrections));
    return { analysis: overlaid.analysis, ...named };
  }

  /** The corrected segments alone, which is quicker than the whole outline. */
  segmentStarts(options: SolveOptions, method?: Method): readonly number[] {
    const segments = segmentStarts(this.analysis, options, this.layout(options), method);
    const { cuts } = laySaved(
      this.anchors,
      { segments, subsections: [], parts: NO_PARTS },
      this.#findSaved(options),
    );
    return layOver(this.analysis, cuts, place(this.anchors, options.corrections)).cuts.segments;
  }

  /** Its inferred titles are quoted. */
  async outline(options: SolveOptions, task: Task): Promise<Segmentation> {
    await task.pause();
    const kept = this.#outline.get([options], () => ({}));
    return (kept.segmentation ??= await this.#describe(options, task));
  }

  outlineWith(preferred: Preferred, options: SolveOptions, task: Task): Promise<Segmentation> {
    return this.#describe(options, task, preferred);
  }

  async #describe(options: SolveOptions, task: Task, preferred?: Preferred): Promise<Segmentation> {
    const placements = place(this.anchors, options.corrections);
    const report = (covered?: Tree['covered']): object =>
      reportOn(this.analysis, options.corrections, placements, this.#findSaved(options).length > 0, covered);
    if (this.analysis.units.length === 0)
      return { ...describeBlank(this.analysis.document.text), ...report() };

    const layout = this.layout(options);
    await this.analysis.evidence?.weigh(
      task,
      (index) => !staysWhole(layout, layout.problems[index], options),
    );
    const uncorrected = this.uncorrected(options);
    const { savedWords } = uncorrected;
    const makeTitle: TitleMaker = (branch, taken, ancestors) => {
      const saved = savedWords.titleOf(branch);
      if (saved) taken.add(saved.title);
      if (saved || options.titles === 'none') return saved;
      this.#titleMaker ??= titleMaker(this.analysis, this.sentences, this.quoted);
      return this.#titleMaker(branch, taken, ancestors, preferred);
    };
    const entitle = (): Promise<TitledTree> =>
      titleTree(this.analysis, buildTree(layOver(this.analysis, uncorrected.cuts, [])), makeTitle, task);
    const before = preferred ? await entitle() : (uncorrected.quoted ??= await entitle());
    if (placements.length === 0)
      return {
        ...describe(this.analysis, before.roots, (branch) => before.titles.get(branch), savedWords),
        ...report(),
      };

    const { analysis, roots, covered } = this.tree(options);
    const titleOf = (branch: Branch): InferredTitle | undefined =>
      savedWords.titleOf(branch) ?? titleAfterCorrection(branch, before, makeTitle);
    return { ...describe(analysis, roots, titleOf, savedWords), ...report(covered) };
  }

  #findSaved(options: SolveOptions): Found[] {
    return this.#found.get(savedIn(options), () => findSaved(this.anchors, options.corrections));
  }

  /** A number of sections that was asked for includes those that corrections add and remove. */
  #sectionsToInfer(options: SolveOptions): number | undefined {
    const { sections: wanted, corrections = [] } = options;
    if (wanted === undefined || corrections.length === 0) return wanted;
    const shortfalls = new Map<number, number>();
    for (let sections = wanted; !shortfalls.has(sections) && shortfalls.size < TRIES_FOR_COUNT;) {
      shortfalls.set(sections, wanted - this.segmentStarts({ ...options, sections }).length);
      sections = Math.max(1, sections + shortfalls.get(sections)!);
    }
    return [...shortfalls].reduce((best, each) => (Math.abs(each[1]) < Math.abs(best[1]) ? each : best))[0];
  }
}

function savedIn({ corrections = [] }: SolveOptions): SavedOutline[] {
  return corrections.filter((correction) => correction.kind === 'outline');
}
