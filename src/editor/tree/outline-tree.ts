import { isDeepStrictEqual } from 'node:util';
import * as vscode from 'vscode';
import type { Span } from '../../core/document.js';
import { formatPlace } from '../../core/export/place.js';
import { isRow } from '../../core/outline/listing.js';
import type { OutlineNode } from '../../core/outline/outline.js';
import type { Outline } from '../outlines/outline.js';
import { tooltipOf } from '../outlines/sections.js';

export const REVEAL_COMMAND = 'seams.revealSection';

/** The tree opens as many levels as fit in this many rows. */
const ROWS_AT_FIRST_SIGHT = 30;

const icons = { heading: 'bookmark', pinned: 'pinned', inferred: 'list-selection' };

export interface DocumentOutline {
  readonly document: vscode.TextDocument;
  outline: Outline;
}

/** It names its own document and outline, since a row stays on screen for a moment after they are replaced. */
export interface Row extends Span, DocumentOutline {
  /** It stays with the section, so that what the user has expanded survives a refresh. */
  readonly id: string;
  node: OutlineNode;
  readonly depth: number;
  readonly parent: Row | undefined;
  readonly children: Row[];
}

interface Reveal extends Row {
  readonly isWanted: () => boolean;
}

/**
 * A reveal waits for any refresh, and then opens the view and selects, whatever the user has done meanwhile. Given a
 * copy of the row, the editor asks for its item after that wait, which is the last chance to call the reveal off.
 */
export async function revealIf(view: vscode.TreeView<Row>, row: Row, isWanted: () => boolean): Promise<void> {
  const reveal: Reveal = { ...row, isWanted: () => view.visible && isWanted() };
  // It also fails if the tree is replaced meanwhile, and then the cursor is followed again.
  await view.reveal(reveal).then(undefined, () => undefined);
}

/** Other menus pass a Uri, or nothing. */
export function isTreeRow(clicked: unknown): clicked is Row {
  return clicked instanceof Object && 'node' in clicked;
}

/** Presents an outline as the rows of a tree view. */
export class OutlineTree implements vscode.TreeDataProvider<Row> {
  readonly #changed = new vscode.EventEmitter<Row[] | undefined>();
  readonly #read = new vscode.EventEmitter<void>();
  #outline: Outline | undefined;
  #roots: Row[] = [];
  #openLevels = 0;
  #lastId = 0;
  #isUnread = false;

  readonly onDidChangeTreeData: vscode.Event<Row[] | undefined> = this.#changed.event;
  /** Fires each time that the view takes rows. */
  readonly onDidRead: vscode.Event<void> = this.#read.event;

  /** True until the view has asked for the rows that were last shown. */
  get isUnread(): boolean {
    return this.#isUnread;
  }

  get outline(): Outline | undefined {
    return this.#outline;
  }

  show(shown: DocumentOutline | undefined): void {
    this.#outline = shown?.outline;
    const earlier = new Map<string, string>();
    const remember = (row: Row): void => {
      earlier.set(placeOf(row), row.id);
      row.children.forEach(remember);
    };
    if (shown?.document === this.#roots.at(0)?.document) this.#roots.forEach(remember);
    const idOf = (place: string): string => {
      const id = earlier.get(place) ?? String(++this.#lastId);
      earlier.delete(place);
      return id;
    };
    this.#roots = shown ? rowsOf(shown.outline.nodes, shown, idOf) : [];
    this.#openLevels = levelsThatFit(this.#roots);
    this.#isUnread = true;
    this.#changed.fire(undefined);
  }

  /**
   * The same, but where no row has moved, only those that changed are redrawn. Redrawing a row can lose a click or a
   * menu's choice on it.
   */
  update(shown: DocumentOutline | undefined): void {
    if (
      !shown ||
      shown.document !== this.#roots.at(0)?.document ||
      !hasPlaces(this.#roots, shown.outline.nodes)
    )
      return this.show(shown);
    const changed: Row[] = [];
    const adopt = (rows: readonly Row[], nodes: readonly OutlineNode[]): void =>
      nodes.filter(isRow).forEach((node, index) => {
        const row = rows[index];
        if (!isDeepStrictEqual({ ...node, children: [] }, { ...row.node, children: [] })) changed.push(row);
        row.node = node;
        row.outline = shown.outline;
        adopt(row.children, node.children);
      });
    this.#outline = shown.outline;
    adopt(this.#roots, shown.outline.nodes);
    if (changed.length > 0) this.#changed.fire(changed);
  }

  /** The rows that hold an offset of the present text, outermost first. */
  pathTo(offset: number): Row[] {
    const path: Row[] = [];
    for (let rows = this.#roots; this.#outline;) {
      const index = this.#outline.indexAt(rows, offset);
      if (index < 0) break;
      path.push(rows[index]);
      rows = rows[index].children;
    }
    return path;
  }

  getChildren(row?: Row): Row[] {
    if (!row) this.#isUnread = false;
    this.#read.fire();
    return row ? row.children : this.#roots;
  }

  getParent(row: Row): Row | undefined {
    return row.parent;
  }

  getTreeItem(row: Row | Reveal): vscode.TreeItem {
    if ('isWanted' in row && !row.isWanted()) throw new vscode.CancellationError();
    const { title, origin, by, time, speakers } = row.node;
    const place = formatPlace(row.node);
    return {
      id: row.id,
      // A long title pushes the description out of sight, and a recording is navigated by its times.
      label: time ? `${place} ${title}` : title,
      description: time ? speakers?.join(', ') : place,
      tooltip: tooltipOf(row.node),
      iconPath: new vscode.ThemeIcon(by === undefined ? icons[origin] : 'sparkle'),
      collapsibleState: this.#collapsibleState(row),
      // No arguments: the editor drops them when a refresh begins, and a click would then end in an error.
      command: { command: REVEAL_COMMAND, title: 'Reveal Section' },
    };
  }

  dispose(): void {
    this.#changed.dispose();
    this.#read.dispose();
  }

  #collapsibleState({ children, depth }: Row): vscode.TreeItemCollapsibleState {
    const { None, Expanded, Collapsed } = vscode.TreeItemCollapsibleState;
    if (children.length === 0) return None;
    return depth < this.#openLevels ? Expanded : Collapsed;
  }
}

/** In the present text. */
function placeOf({ outline, start, depth }: Pick<Row, 'outline' | 'start' | 'depth'>): string {
  return `${depth} ${outline.locate(start)}`;
}

function rowsOf(
  nodes: readonly OutlineNode[],
  owner: DocumentOutline,
  idOf: (place: string) => string,
  parent?: Row,
): Row[] {
  const { document, outline } = owner;
  const depth = parent ? parent.depth + 1 : 0;
  return nodes.filter(isRow).map((node) => {
    const { start, end } = node;
    const id = idOf(placeOf({ outline, start, depth }));
    const row: Row = { id, document, outline, start, end, node, depth, parent, children: [] };
    for (const child of rowsOf(node.children, owner, idOf, row)) row.children.push(child);
    return row;
  });
}

/** Whether the nodes have the rows' places. */
function hasPlaces(rows: readonly Row[], nodes: readonly OutlineNode[]): boolean {
  const shown = nodes.filter(isRow);
  return (
    shown.length === rows.length &&
    shown.every(
      ({ start, end, children }, at) =>
        start === rows[at].start && end === rows[at].end && hasPlaces(rows[at].children, children),
    )
  );
}

function levelsThatFit(level: readonly Row[], rowsAbove = 0): number {
  const next = level.flatMap((row) => row.children);
  const shown = rowsAbove + level.length;
  const fits = next.length > 0 && (shown === 1 || shown + next.length <= ROWS_AT_FIRST_SIGHT);
  return fits ? 1 + levelsThatFit(next, shown) : 0;
}
