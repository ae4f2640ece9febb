import type * as vscode from 'vscode';
import { applyChange, reversed, type Change } from '../../core/corrections/change.js';
import { SeamsError } from '../../core/errors.js';
import type { CorrectionStore } from './store.js';

/** Undo and redo for as long as the window is open. A step leaves alone what a pull has changed since. */
export class History {
  readonly #store: CorrectionStore;
  readonly #stacks = new Map<string, Record<'undo' | 'redo', Change[]>>();

  constructor(store: CorrectionStore) {
    this.#store = store;
  }

  async update(...[owner, decide]: Parameters<CorrectionStore['update']>): Promise<void> {
    const change = await this.#store.update(owner, decide);
    if (JSON.stringify(change.from) === JSON.stringify(change.to)) return;
    const stacks = this.#stacksOf(owner);
    stacks.undo.push(reversed(change));
    stacks.redo.length = 0;
  }

  async step(owner: vscode.Uri, direction: 'undo' | 'redo'): Promise<void> {
    const stacks = this.#stacksOf(owner);
    const change = await this.#store.update(owner, (corrections) => {
      const step = stacks[direction].at(-1);
      if (!step) throw new SeamsError('input', `There is no correction to ${direction}.`);
      return applyChange(corrections, step);
    });
    stacks[direction].pop();
    stacks[direction === 'undo' ? 'redo' : 'undo'].push(reversed(change));
  }

  forget(owner: vscode.Uri): void {
    this.#stacks.delete(owner.toString());
  }

  #stacksOf(owner: vscode.Uri): Record<'undo' | 'redo', Change[]> {
    const stacks = this.#stacks.get(owner.toString()) ?? { undo: [], redo: [] };
    this.#stacks.set(owner.toString(), stacks);
    return stacks;
  }
}
