import * as vscode from 'vscode';
import type { Services } from '../services.js';
import { registerCorrectionCommands } from './commands.js';
import { followCorrections, followDocuments } from './follow-files.js';
import { History } from './history.js';
import { CorrectionsView } from './view.js';

export function registerCorrections(services: Services): vscode.Disposable {
  const { store, outlines, onError } = services;
  const history = new History(store);
  return vscode.Disposable.from(
    registerCorrectionCommands(services, history),
    followDocuments(store, history, onError),
    followCorrections(store, outlines),
    new CorrectionsView(services),
    store,
  );
}
