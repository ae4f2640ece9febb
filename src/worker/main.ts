import { workerData, type MessagePort } from 'node:worker_threads';
import type { OpenDocument } from '../core/facade/open-document.js';
import type { Task } from '../core/task.js';
import { withChange } from '../core/text/change.js';
import { seams } from '../node/facade/seams.js';
import { relayRequests } from '../node/network/connection.js';
import { sendByRelay } from '../node/network/relay.js';
import { serve } from '../node/threads/serve.js';
import { forgetCollection, searchCollection } from './collections.js';
import { DocumentCache } from './document-cache.js';
import { runJob } from './jobs.js';
import type { Inputs, JobRequest, Request, Source } from './messages.js';

/** About two very long novels. */
const CACHED_CHARACTERS = 8_000_000;

const documents = new DocumentCache<OpenDocument>(CACHED_CHARACTERS);
let lastSource: Source | undefined;

relayRequests(sendByRelay(workerData as MessagePort));

// The client lets a job begin when the one before is over, or waits for titles.
serve(answer, { takesTurns: false });

async function answer(request: Request, task: Task): Promise<unknown> {
  if (request.type === 'forget') {
    lastSource = undefined;
    documents.forget(request.key);
    return forgetCollection(request.key);
  }
  const source = (lastSource = wholeSourceOf(request));
  if (request.name === 'search') return searchCollection(source as Inputs['search'], task);
  const document = await documents.obtain(source, (earlier) =>
    seams.open(source.original ?? source.text, source.options, task, earlier),
  );
  return runJob(request.name, document, source, task);
}

function wholeSourceOf({ source, change }: JobRequest): Source {
  if (!change || !lastSource) return source;
  return { ...source, text: withChange(lastSource.text, change), original: lastSource.original };
}
