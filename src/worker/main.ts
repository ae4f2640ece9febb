import { parentPort } from 'node:worker_threads';
import type { Analysis } from '../core/analysis/analysis.js';
import { analyze } from '../core/analysis/analyze.js';
import { DownloadNeeded, SeamsError } from '../core/errors.js';
import type { Progress, Stage } from '../core/progress.js';
import { readDocument } from '../node/formats/read-document.js';
import { loadModel } from '../node/model/model.js';
import { AnalysisCache } from './analysis-cache.js';
import { forgetCollection, searchCollection } from './collections.js';
import { runJob } from './jobs.js';
import type { Inputs, JobRequest, Outcome, Reply, Request, Source } from './messages.js';

/** About two very long novels. */
const CACHED_CHARACTERS = 8_000_000;
const PROGRESS_INTERVAL_MS = 100;

class Cancellation extends Error {}

const analyses = new AnalysisCache<Analysis>(CACHED_CHARACTERS);

let lastSource: Source | undefined;

parentPort?.on('message', (request: Request) => {
  if (request.type === 'forget') {
    lastSource = undefined;
    analyses.forget(request.key);
    forgetCollection(request.key);
    return;
  }
  const { text, original } = (request.repeatsContent && lastSource) || request.source;
  lastSource = { ...request.source, text, original };
  void perform({ ...request, source: lastSource }).then(reply);
});

async function perform({ name, source, cancelFlag }: JobRequest): Promise<Outcome> {
  try {
    const progress = relayProgress(cancelFlag);
    if (name === 'search')
      return { type: 'done', result: await searchCollection(source as Inputs['search'], progress) };
    const analysis = await analyses.obtain(source, () => analyzeSource(source, progress));
    throwIfCancelled(cancelFlag);
    return { type: 'done', result: await runJob(name, analysis, source, progress) };
  } catch (error) {
    if (error instanceof Cancellation) return { type: 'cancelled' };
    if (error instanceof DownloadNeeded) return { type: 'downloadNeeded', need: error.need };
    if (error instanceof SeamsError) return { type: 'refused', kind: error.kind, message: error.message };
    return { type: 'failed', error: error instanceof Error ? error : new Error(String(error)) };
  }
}

async function analyzeSource({ text, original, options }: Source, progress: Progress): Promise<Analysis> {
  progress('reading', 0);
  const [model, document] = await Promise.all([
    loadModel(),
    readDocument(original?.content ?? text, options, progress),
  ]);
  return analyze(document, options, model, progress);
}

function relayProgress(cancelFlag: Int32Array): Progress {
  let last: { stage: Stage; time: number } | undefined;
  return (stage, fraction) => {
    throwIfCancelled(cancelFlag);
    const time = performance.now();
    if (last?.stage === stage && time - last.time < PROGRESS_INTERVAL_MS) return;
    last = { stage, time };
    reply({ type: 'progress', stage, fraction });
  };
}

function throwIfCancelled(cancelFlag: Int32Array): void {
  if (Atomics.load(cancelFlag, 0) !== 0) throw new Cancellation();
}

function reply(message: Reply): void {
  parentPort?.postMessage(message);
}
