import * as vscode from 'vscode';
import { nameOf, sourceOf } from '../documents/source.js';
import { withProgress } from '../jobs/progress.js';
import { inform } from '../notifications.js';
import { originOf } from '../outlines/outline.js';
import type { Row } from '../tree/outline-tree.js';
import { browse, itemOf, whereIs, type HitItem } from './hit-pick.js';
import type { Services } from './index.js';

export async function findSimilarSections(
  { node, outline, document }: Pick<Row, 'node' | 'outline' | 'document'>,
  { current, texts, worker, onError }: Services,
): Promise<void> {
  const source = sourceOf(document);
  const now = (offset: number): number => outline.locate(offset) - originOf(source.text);
  const similarTo = { start: now(node.start), end: now(node.end) };
  const hits = await withProgress(`Searching ${nameOf(document)}`, (controls) =>
    worker.run('similar', { ...source, similarTo }, controls),
  );
  if (hits.length === 0) return inform(`No other section is like “${node.title}”.`);

  const pick = vscode.window.createQuickPick<HitItem>();
  pick.title = `Sections like “${node.title}”`;
  pick.placeholder = 'The most similar come first';
  pick.matchOnDescription = pick.matchOnDetail = true;
  pick.items = hits
    .map((hit) => ({ ...hit, file: source.key }))
    .map((hit) => ({
      ...itemOf(hit, hit.section, hit.text, whereIs(hit, hit.path.slice(0, -1))),
      alwaysShow: false,
    }));
  await browse(pick, current.editor, texts, onError);
}
