import type { CorrectionStore } from './corrections/store.js';
import type { CurrentEditor } from './documents/current-editor.js';
import type { ExtractedTexts } from './documents/extracted-texts.js';
import type { JobRunner } from './jobs/job-runner.js';
import type { Outlines } from './outlines/outlines.js';
import type { Penalties } from './outlines/penalties.js';

/** What the features share. */
export interface Services {
  readonly current: CurrentEditor;
  readonly texts: ExtractedTexts;
  readonly outlines: Outlines;
  readonly penalties: Penalties;
  readonly store: CorrectionStore;
  readonly worker: JobRunner;
  readonly onError: (error: unknown) => void;
}
