import type * as vscode from 'vscode';
import type { ToPage } from '../../webview/messages.js';

/** The editor serialises a message in one go, and a novel's text would hold up every extension for a tenth of a second. */
const UNITS_IN_PART = 4000;

/** Posts messages to the page in order, a large one in parts, and lets other work run between them. */
export class Outbox {
  readonly #webview: vscode.Webview;
  #waiting: ToPage[] = [];
  #pause: NodeJS.Immediate | undefined;

  constructor(webview: vscode.Webview) {
    this.#webview = webview;
  }

  send(message: ToPage): void {
    this.#waiting.push(...partsOf(message));
    if (!this.#pause) this.#postWaiting();
  }

  /** For a page that is gone. */
  discard(): void {
    this.#waiting = [];
  }

  #postWaiting(): void {
    this.#pause = undefined;
    while (this.#waiting.length > 0 && !this.#pause) {
      const message = this.#waiting.shift()!;
      void this.#webview.postMessage(message);
      if (message.type === 'texts') this.#pause = setImmediate(() => this.#postWaiting());
    }
  }
}

function partsOf(message: ToPage): ToPage[] {
  if (message.type !== 'plots' || !message.curves) return [message];
  const { texts } = message.curves;
  const parts: ToPage[] = [];
  for (let from = 0; from < texts.length; from += UNITS_IN_PART)
    parts.push({ type: 'texts', texts: texts.slice(from, from + UNITS_IN_PART) });
  return [...parts, { ...message, curves: { ...message.curves, texts: [] } }];
}
