import * as vscode from 'vscode';
import { registerCorrectionCommands, type Services } from './commands.js';
import { followCorrections, followDocuments } from './follow-files.js';
import { History } from './history.js';
import { CorrectionsView } from './view.js';

export function registerCorrections(
  services: Services,
  onError: (error: unknown) => void,
): vscode.Disposable {
  const { store, outlines } = services;
  const history = new History(store);
  return vscode.Disposable.from(
    registerCorrectionCommands(services, history, onError),
    followDocuments(store, history, onError),
    followCorrections(store, outlines),
    new CorrectionsView(services),
    store,
  );
}
