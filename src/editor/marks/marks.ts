import * as vscode from 'vscode';
import type { Segment } from '../../core/segmentation/segmentation.js';
import type { Outline } from '../outlines/outline.js';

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

export interface Label {
  readonly text: string;
  readonly position: vscode.Position;
  readonly onBlankLine: boolean;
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

/** A segment's title and its place, unless the segment's heading says the same. */
export function labelOf(
  segment: Segment,
  outline: Outline,
  document: vscode.TextDocument,
): Label | undefined {
  const text = `§ ${segment.title}`;
  const start = document.positionAt(outline.locate(segment.start));
  if (segment.atHeading) {
    const heading = document.lineAt(start);
    if (lettersOf(heading.text).includes(lettersOf(segment.title))) return undefined;
    return { text, position: heading.range.end, onBlankLine: false };
  }
  const gap = gapAbove(start, document);
  return { text, position: gap ?? start, onBlankLine: gap !== undefined };
}

function gapAbove(position: vscode.Position, document: vscode.TextDocument): vscode.Position | undefined {
  if (position.line === 0 || !opensLine(position, document)) return undefined;
  const above = document.lineAt(position.line - 1);
  return above.isEmptyOrWhitespace ? above.range.start : undefined;
}

function opensLine({ line, character }: vscode.Position, document: vscode.TextDocument): boolean {
  return character <= document.lineAt(line).firstNonWhitespaceCharacterIndex;
}

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, '').toLowerCase();
}
