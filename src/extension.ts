import * as vscode from 'vscode';
import { registerCorrections } from './editor/corrections/index.js';
import { CorrectionStore } from './editor/corrections/store.js';
import { CurrentEditor } from './editor/documents/current-editor.js';
import { ExtractedTexts } from './editor/documents/extracted-texts.js';
import { registerExports } from './editor/exports/index.js';
import { JobRunner } from './editor/jobs/job-runner.js';
import { registerSetServiceToken } from './editor/jobs/service-token.js';
import { Decorations } from './editor/marks/decorations.js';
import { InlineTitles } from './editor/marks/inline-titles.js';
import { registerNavigation } from './editor/navigation/index.js';
import { reportError } from './editor/notifications.js';
import { followMoves } from './editor/outlines/moves.js';
import { Outlines } from './editor/outlines/outlines.js';
import { Penalties } from './editor/outlines/penalties.js';
import { registerSegmenting } from './editor/outlines/segment-document.js';
import { registerShowPlots } from './editor/plots/show-plots.js';
import { registerSearch } from './editor/search/index.js';
import { registerTools } from './editor/tools/index.js';
import { OutlineView } from './editor/tree/outline-view.js';
import { registerOpenSample } from './editor/walkthrough.js';
import { WorkerClient } from './worker/client.js';

/** What the editor tests observe. It is not a stable interface for other extensions. */
export type ExtensionApi = Pick<Outlines, 'stateOf' | 'onDidChange'>;

export function activate(context: vscode.ExtensionContext): ExtensionApi {
  const log = vscode.window.createOutputChannel('Seams', { log: true });
  const onError = (error: unknown): void => reportError(error, log);
  const client = new WorkerClient(context.asAbsolutePath('dist/node/worker.js'));
  const penalties = new Penalties(context.workspaceState);
  const store = new CorrectionStore(context.workspaceState);
  const worker = new JobRunner(client, context.secrets, penalties, store);
  const outlines = new Outlines(worker, onError);
  const current = new CurrentEditor();
  const texts = new ExtractedTexts(worker);
  const services = { current, texts, outlines, penalties, store, worker, onError };

  context.subscriptions.push(
    registerSegmenting(services),
    registerNavigation(services),
    registerCorrections(services),
    registerExports(services),
    registerSearch(services),
    registerShowPlots(services, context.asAbsolutePath('dist/webview')),
    registerTools(worker),
    registerOpenSample(context.extensionUri, onError),
    registerSetServiceToken(context.secrets, onError),
    followMoves(services),
    new Decorations(outlines),
    new InlineTitles(outlines),
    new OutlineView(outlines, current),
    penalties.onDidChange((document) => outlines.refresh(document)),
    penalties,
    current,
    texts,
    outlines,
    client,
    log,
  );
  return outlines;
}
