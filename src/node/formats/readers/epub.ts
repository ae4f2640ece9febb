import type { Element, ParentNode } from 'domhandler';
import { textContent } from 'domutils';
import type { Document } from '../../../core/document.js';
import { SeamsError } from '../../../core/errors.js';
import type { Checkpoint } from '../../../core/formats/checkpoint.js';
import { wording } from '../../../core/text/text-line.js';
import { contentsOf, type HtmlContents } from '../html/contents.js';
import { parseHtml } from '../html/parse.js';
import { Archive, resolvePath } from '../xml/archive.js';
import { buildDocument, omission, type Content } from '../../../core/formats/document-builder.js';
import { childAt, childrenOf, descendant, descendants, textOfAll } from '../xml/dom.js';

/** A line of the book's table of contents. */
interface Entry {
  readonly title: string;
  readonly level: number;
  readonly path: string;
  readonly anchor: string | undefined;
}

/** Beside the table of contents, heading tags rank below its entries. */
const BELOW_ENTRIES = 100;

export async function read(bytes: Uint8Array, checkpoint: Checkpoint): Promise<Document> {
  const archive = await Archive.open(bytes, 'an EPUB book', checkpoint);
  const packagePath =
    descendant(await archive.xml('META-INF/container.xml'), 'rootfile')?.attribs['full-path'] ?? '';
  const book = await archive.xml(packagePath);
  const pathOf = (item: Element): string => resolvePath(packagePath, item.attribs.href ?? '');
  const items = new Map(descendants(book, 'item').map((item) => [item.attribs.id, item]));
  const paths = descendants(book, 'itemref')
    .flatMap(({ attribs }) => items.get(attribs.idref) ?? [])
    .filter((item) => item.attribs['media-type']?.includes('html') && !isNavigation(item))
    .map(pathOf);
  await refuseEncrypted(archive, new Set(paths));

  const chapters = new Map<string, HtmlContents>();
  for (const path of new Set(paths)) {
    await checkpoint(chapters.size / paths.length);
    if (archive.has(path)) {
      const page = await parseHtml(await archive.text(path), () => checkpoint(), true);
      chapters.set(path, await contentsOf(page, checkpoint));
    } else chapters.set(path, { contents: [omission(`The missing chapter ${path}`)], anchors: new Map() });
  }
  const contentsItem =
    [...items.values()].find(isNavigation) ?? items.get(descendant(book, 'spine')?.attribs.toc ?? '');
  const entries = contentsItem ? await entriesOf(archive, pathOf(contentsItem)) : [];
  const headings = [...chapters.values()].flatMap(({ contents }) =>
    contents.filter(({ kind }) => kind === 'heading'),
  );
  const entriesByPath = new Map(paths.map((path): [string, Entry[]] => [path, []]));
  for (const entry of entries) entriesByPath.get(entry.path)?.push(entry);

  const lacksHeadings = headings.length * 2 < entries.length;
  const arrange = lacksHeadings ? withEntries : nesting();
  const contents = [...chapters].flatMap(([path, chapter]) =>
    arrange(chapter, entriesByPath.get(path) ?? []),
  );
  return buildDocument(contents, metadataOf(book), checkpoint);
}

function metadataOf(book: ParentNode): Record<string, string> {
  const metadata = descendant(book, 'metadata');
  return {
    title: textOfAll(metadata, 'title'),
    author: textOfAll(metadata, 'creator'),
    language: textOfAll(metadata, 'language'),
    publisher: textOfAll(metadata, 'publisher'),
    date: textOfAll(metadata, 'date'),
  };
}

function isNavigation(item: Element): boolean {
  return /\bnav\b/.test(item.attribs.properties ?? '');
}

/** Many books encrypt their fonts alone, and can be read. */
async function refuseEncrypted(archive: Archive, chapters: ReadonlySet<string>): Promise<void> {
  const encrypted = descendants(await archive.optionalXml('META-INF/encryption.xml'), 'CipherReference');
  if (encrypted.some(({ attribs }) => chapters.has(resolvePath('', attribs.URI ?? ''))))
    throw new SeamsError('input', 'The book is encrypted (DRM), so its text cannot be read.');
}

/** Reads the navigation document of EPUB 3, or the NCX file of EPUB 2. */
async function entriesOf(archive: Archive, path: string): Promise<Entry[]> {
  const entry = (label: Element | undefined, link: string | undefined, level: number): Entry[] => {
    if (!label || link === undefined) return [];
    const [file, anchor] = link.split('#');
    return [{ title: textContent(label), level, path: resolvePath(path, file), anchor }];
  };
  const fromList = (parent: ParentNode | undefined, level: number): Entry[] =>
    childrenOf(childAt(parent, 'ol'), 'li').flatMap((item) => [
      ...entry(childrenOf(item).at(0), descendant(item, 'a')?.attribs.href, level),
      ...fromList(item, level + 1),
    ]);
  const fromPoints = (parent: ParentNode | undefined, level: number): Entry[] =>
    childrenOf(parent, 'navPoint').flatMap((point) => [
      ...entry(childAt(point, 'navLabel'), childAt(point, 'content')?.attribs.src, level),
      ...fromPoints(point, level + 1),
    ]);
  const root = await archive.optionalXml(path);
  const list = descendants(root, 'nav').find(({ attribs }) => attribs.type?.includes('toc'));
  return list ? fromList(list, 1) : fromPoints(descendant(root, 'navMap'), 1);
}

/**
 * Some books have one tag for chapters and sections alike. Given the chapters in order, this lowers each heading
 * beneath those that the contents put above it. A heading without an entry moves with the one that it is in.
 */
function nesting(): (chapter: HtmlContents, entries: readonly Entry[]) => Content[] {
  const above: { readonly depth: number; readonly tag: number; readonly level: number }[] = [];
  return ({ contents, anchors }, entries) => {
    const depthsAt = contents.map((): number[] => []);
    for (const { anchor, level } of entries) depthsAt[anchor ? (anchors.get(anchor) ?? -1) : 0]?.push(level);
    let depth: number | undefined;
    return contents.map((content, index) => {
      for (depth of depthsAt[index]) while (above.length > 0 && above.at(-1)!.depth >= depth) above.pop();
      if (content.kind !== 'heading') return content;
      const tag = content.level;
      if (depth !== undefined)
        above.push({ depth, tag, level: Math.max(tag, (above.at(-1)?.level ?? 0) + 1) });
      depth = undefined;
      const listed = above.findLast((heading) => heading.tag <= tag);
      return listed ? { ...content, level: listed.level + tag - listed.tag } : content;
    });
  };
}

/** Puts a heading where each entry leads. It replaces a block there that says the same. */
function withEntries({ contents, anchors }: HtmlContents, entries: readonly Entry[]): Content[] {
  const headingsAt = Array.from({ length: contents.length + 1 }, (): Content[] => []);
  for (const { title, level, anchor = '' } of entries) {
    headingsAt[anchors.get(anchor) ?? 0].push({ kind: 'heading', text: title, level });
  }
  return headingsAt.flatMap((headings, index) => {
    const content = contents.at(index);
    if (!content || headings.some(({ text }) => wording(text) === wording(content.text))) return headings;
    return [
      ...headings,
      content.kind === 'heading' ? { ...content, level: content.level + BELOW_ENTRIES } : content,
    ];
  });
}
