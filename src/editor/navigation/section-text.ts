import * as vscode from 'vscode';
import { textRangeOf } from '../outlines/sections.js';
import type { ChosenSection } from '../tree/chosen-section.js';

export async function selectSection(
  { node, outline, document }: ChosenSection,
  { viewColumn }: vscode.TextEditor,
): Promise<void> {
  await vscode.window.showTextDocument(document, {
    viewColumn,
    selection: textRangeOf(node, outline, document),
  });
}

export async function copySection({ node, outline, document }: ChosenSection): Promise<void> {
  await vscode.env.clipboard.writeText(document.getText(textRangeOf(node, outline, document)));
}
