import type { CorrectionRequest } from '../core/correcting/correct.js';
import type { Correction } from '../core/corrections/correction.js';
import type { Span, Warning } from '../core/document.js';
import type { ExportName } from '../core/export/exports.js';
import type { Insertion } from '../core/export/insertions.js';
import type { Prose } from '../core/export/prose.js';
import type { Options } from '../core/options/options.js';
import type { Curves, Solution } from '../core/plots/plots.js';
import type { Plan, PlanRequest } from '../core/refine/plan.js';
import type { Proposal } from '../core/saved/proposal.js';
import type { FileHit, Hit } from '../core/search/search.js';
import type { Draft, DraftRequest } from '../core/outline/drafts.js';
import type { Section } from '../core/outline/outline.js';
import type { AgentOutline } from '../core/tools/answers.js';
import type { AgentSection } from '../core/tools/definitions.js';
import type { Change } from '../core/text/change.js';

/** All that a job needs, so that a worker can be replaced at any time without losing anything but its cache. */
export interface Source {
  /** Names the document. The worker keeps one analysis for each key. */
  readonly key: string;
  readonly text: string;
  /** For a format whose text is extracted, the file that is read instead of `text`. */
  readonly original?: string | Uint8Array;
  readonly options: Options;
}

/** What each job returns. */
export interface Results {
  readonly segment: Draft & { readonly unitCount: number; readonly warnings: readonly Warning[] };
  readonly openForAgent: AgentOutline;
  /** The host loads no export, so it asks which there are. */
  readonly exportChoices: readonly {
    readonly name: ExportName;
    readonly label: string;
    readonly description: string;
  }[];
  readonly export: {
    readonly content: string;
    readonly language: string;
    readonly warnings: readonly string[];
  };
  readonly missingHeadings: readonly Insertion[];
  /** The next penalty that changes the count, if there is one. */
  readonly finer: number | undefined;
  readonly coarser: number | undefined;
  readonly plotCurves: Curves;
  readonly plotSolution: Solution;
  /** The length of the document's text. */
  readonly collect: number;
  /** `searched` counts the documents that this worker holds of the collection. */
  readonly search: { readonly hits: readonly FileHit[]; readonly searched: number };
  readonly similar: readonly Hit[];
  readonly text: string;
  /** The text to read in place of the file. A transcript's is prose, with the way back to the file. */
  readonly readable: Pick<Prose, 'text'> & Partial<Prose>;
  readonly correct: readonly Correction[];
  readonly otherTitles: readonly string[];
  readonly plan: Plan;
  readonly locate: readonly Proposal[];
  readonly saveOutline: readonly Correction[];
}

export type JobName = keyof Results;

/** What some jobs take beside their source. */
interface Extras {
  readonly segment: DraftRequest;
  readonly openForAgent: { readonly isComplete: boolean };
  readonly correct: { readonly request: CorrectionRequest };
  readonly otherTitles: { readonly section: Span };
  readonly plan: { readonly request: PlanRequest };
  readonly locate: { readonly sections: readonly AgentSection[] };
  readonly saveOutline: { readonly sections: readonly Proposal[]; readonly by: string };
  /** The collection that the document joins. */
  readonly collect: { readonly collection: string };
  /** The source's `key` names a collection. */
  readonly search: { readonly query: { readonly text: string; readonly top: number } };
  readonly similar: { readonly similarTo: Span };
  readonly text: { readonly section: Section };
  readonly export: { readonly exportAs: { readonly name: ExportName; readonly file: string } };
}

export type Inputs = {
  readonly [Name in JobName]: Source & (Name extends keyof Extras ? Extras[Name] : unknown);
};

export interface JobRequest {
  readonly type: 'job';
  readonly name: JobName;
  readonly source: Source;
  /** With this, the source comes without its text and original. They are those of the request before, so changed. */
  readonly change?: Change;
}

export type Request = JobRequest | { readonly type: 'forget'; readonly key: string };
