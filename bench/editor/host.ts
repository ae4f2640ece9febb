/* The part of the editor's benchmark that runs inside the extension host. */
import { readFileSync, writeFileSync } from 'node:fs';
import { mock } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { inspect } from 'node:util';
import * as vscode from 'vscode';
import type { ExtensionApi } from '../../src/extension.js';
import type { FromPage, ToPage } from '../../src/webview/messages.js';
import {
  activateSeams,
  closeEditors,
  inWorkspace,
  insert,
  openInTab,
  setPenalty,
  workers,
} from '../../test/editor/harness/in-host.js';
import { time, timings, until, type Timing } from './clock.js';
import { timeCases, type Case } from './features.js';
import { memoryFindings } from './memory.js';

export interface Session {
  /** Each of `parts` times an activation and a cold start too. */
  readonly part: keyof typeof parts | 'features';
  readonly cases?: readonly Case[];
  readonly reportFile: string;
}

export interface Report {
  readonly timings: readonly Timing[];
  readonly findings: readonly string[];
  readonly failure?: string;
}

const PENALTIES = [1.25, 0.8, 1.5, 0.9, 1.1];
const QUERY = 'a duel in the snow';

/** For the editor's own start to end. */
const SETTLING_MS = 3000;

const parts = { edits: timeEdits, novel: timeNovel, memory: watchMemory };
const findings: string[] = [];
/** Fires before Seams hears of the change. */
const settingChanged = new vscode.EventEmitter<void>();
vscode.workspace.onDidChangeConfiguration(() => settingChanged.fire());
let api: ExtensionApi;

export async function run(): Promise<void> {
  const { part, cases = [], reportFile } = JSON.parse(process.env.SEAMS_BENCH!) as Session;
  const failure = await (
    part === 'features' ? activateSeams().then(() => timeCases(cases)) : measure(part)
  ).then(undefined, inspect);
  writeFileSync(
    reportFile,
    JSON.stringify({ timings, findings, failure: failure ?? undefined } satisfies Report),
  );
}

async function measure(part: keyof typeof parts): Promise<void> {
  const short = await open('siddhartha.txt');
  await setTimeout(SETTLING_MS);
  await time('Activation', 50, async () => (api = await activateSeams()));
  const bundle = `${vscode.extensions.getExtension('seams.seams')!.extensionPath}/dist/extension.cjs`;
  const size = Math.round(readFileSync(bundle).length / 1000);
  findings.push(`Activation loads a bundle of ${size} kB and starts ${workers.size} threads.`);
  await time('Siddhartha: outlined from cold', 1000, () => outlined(short, 'segmentDocument'));
  await parts[part](short);
}

async function timeEdits(short: vscode.TextDocument): Promise<void> {
  for (let edit = 1; edit <= 5; edit++) {
    await time('Siddhartha: outlined after an edit', 500, () =>
      outlined(short, () => insert(short, 20_000 * edit, ' He sat by the river. ')),
    );
  }
}

async function timeNovel(): Promise<void> {
  await closeEditors();
  const long = await open('war-and-peace.txt');
  for (let run = 0; run < 3; run++) {
    await command('clearSegments');
    await time('War and Peace: outlined', undefined, () => outlined(long, 'segmentDocument'));
  }
  await timePenalties(long);
  await timeSearch();
  await timeSlider(long);
  await timeExport(long);
}

async function watchMemory(): Promise<void> {
  const book = readFileSync(inWorkspace('war-and-peace.txt').fsPath, 'utf8');
  findings.push(...(await memoryFindings(book)));
}

async function timePenalties(document: vscode.TextDocument): Promise<void> {
  for (const penalty of PENALTIES)
    await time('War and Peace: a new seams.penalty', 100, async (restart) => {
      // The editor first writes the settings file and reads it back.
      const listener = settingChanged.event(restart);
      await outlined(document, () => setPenalty(penalty));
      listener.dispose();
    });
  await outlined(document, () => setPenalty(undefined));
  for (const step of ['finer', 'finer', 'coarser', 'coarser', 'coarser'])
    await time('War and Peace: Finer or Coarser', 100, () => outlined(document, step));
  await outlined(document, 'resetGranularity');
}

async function timeSearch(): Promise<void> {
  const created = mock.method(vscode.window, 'createQuickPick');
  const closed = command('searchByMeaning');
  await time('War and Peace: search ready', undefined, () =>
    until(() => created.mock.calls.at(0)?.result?.busy === false),
  );
  const pick = created.mock.calls[0].result!;
  for (let length = QUERY.length - 4; length <= QUERY.length; length++) {
    await time('War and Peace: hits after a keystroke', 50, () => {
      const { items } = pick;
      pick.value = QUERY.slice(0, length);
      return until(() => pick.items !== items);
    });
  }
  pick.hide();
  await closed;
}

/** From the slider's message until the page has been handed its plots. The host cannot see it draw. */
async function timeSlider(document: vscode.TextDocument): Promise<void> {
  const fromPage = new vscode.EventEmitter<FromPage>();
  let plotted: number | undefined;
  const { createWebviewPanel } = vscode.window;
  mock.method(vscode.window, 'createWebviewPanel', (...args: Parameters<typeof createWebviewPanel>) => {
    const panel = createWebviewPanel(...args);
    const post = panel.webview.postMessage.bind(panel.webview);
    panel.webview.onDidReceiveMessage((message: FromPage) => fromPage.fire(message));
    Object.assign(panel.webview, {
      onDidReceiveMessage: fromPage.event,
      postMessage: async (message: ToPage) => {
        await post(message);
        if (message.type === 'plots') plotted = message.solution.penalty;
      },
    });
    return panel;
  });
  await time('War and Peace: Show Plots', undefined, async () => {
    await command('showPlots');
    await until(() => plotted !== undefined);
  });
  for (const penalty of [0.9, 0.7, 1.1, 1.75, 1.25]) {
    await time('War and Peace: a step of the slider, marked', 100, () =>
      outlined(document, () => fromPage.fire({ type: 'penalty', penalty })),
    );
  }
  for (const penalty of PENALTIES) {
    await time('War and Peace: a step of the slider, plotted', undefined, () => {
      fromPage.fire({ type: 'penalty', penalty });
      return until(() => plotted === penalty);
    });
  }
}

async function timeExport(document: vscode.TextDocument): Promise<void> {
  for (let run = 0; run < 3; run++) {
    await vscode.window.showTextDocument(document);
    await time('War and Peace: a SEGMENT-marked copy', undefined, () => command('exportSegmentCopy'));
  }
}

async function open(name: string): Promise<vscode.TextDocument> {
  return (await openInTab(inWorkspace(name))).document;
}

function command(name: string): Thenable<unknown> {
  return vscode.commands.executeCommand(`seams.${name}`);
}

/** Runs a command or a change, and waits for the outline that it brings. */
async function outlined(document: vscode.TextDocument, cause: string | (() => unknown)): Promise<void> {
  const before = api.stateOf(document)?.outline;
  await (typeof cause === 'string' ? command(cause) : cause());
  await until(() => api.stateOf(document)?.outline !== before);
}
