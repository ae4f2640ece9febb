import * as vscode from 'vscode';
import type { Segment } from '../core/segmentation/segmentation.js';
import type { Outline } from './outline.js';

/** Where the editor draws each part of one segment. */
export interface Mark {
  readonly start: vscode.Position;
  /** The blank line above the segment, if it has one. Its rule and title go there and displace no text. */
  readonly gap: vscode.Position | undefined;
  /** From the gap or the start to where the next mark begins. */
  readonly extent: vscode.Range;
  /** False if the segment shares a line with a neighbour. */
  readonly fillsLines: boolean;
}

export function markOf(segment: Segment, outline: Outline, document: vscode.TextDocument): Mark {
  const start = document.positionAt(outline.locate(segment.start));
  const end = document.positionAt(outline.locate(segment.end));
  const gap = gapAbove(start, document);
  const isLast = segment === outline.segments.at(-1);
  const endsLine = !isLast && opensLine(end, document);
  const lastLine = Math.max(start.line, (gapAbove(end, document) ?? end).line - 1);
  return {
    start,
    gap,
    extent: new vscode.Range(gap ?? start, endsLine ? document.lineAt(lastLine).range.end : end),
    fillsLines: opensLine(start, document) && (endsLine || isLast),
  };
}

function gapAbove(position: vscode.Position, document: vscode.TextDocument): vscode.Position | undefined {
  if (position.line === 0 || !opensLine(position, document)) return undefined;
  const above = document.lineAt(position.line - 1);
  return above.isEmptyOrWhitespace ? above.range.start : undefined;
}

function opensLine({ line, character }: vscode.Position, document: vscode.TextDocument): boolean {
  return character <= document.lineAt(line).firstNonWhitespaceCharacterIndex;
}
