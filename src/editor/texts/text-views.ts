import * as vscode from 'vscode';
import { messageOf, SeamsError } from '../../core/errors.js';
import { formatOfFile, isBinaryFormat, isTextFormat } from '../../core/formats/names.js';
import { unreadFormatOf } from '../../core/formats/unread.js';
import { isCostly } from '../../core/options/options.js';
import { toFileOffset, toTextOffset, type OffsetMap } from '../../core/text/offset-map.js';
import { isGarbled, openDocument, read, stampOf } from '../documents/files.js';
import { isText } from '../documents/formats.js';
import { optionsOf } from '../documents/settings.js';
import { textViews, type Offsets, type TextView } from '../documents/source.js';
import { fileOf, keyOf, nameOf, TEXT_SCHEME, textUriOf } from '../documents/uris.js';
import type { JobRunner } from '../jobs/job-runner.js';
import { ReadOnlyFiles } from './read-only-files.js';

/** Plain text with word wrap on, since each paragraph is one line. */
const LANGUAGE = 'seams-text';

/** Shows the text of a file, such as a PDF, a web page or captions, as a read-only document that follows that file. */
export class TextViews {
  readonly #worker: JobRunner;
  readonly #files = new ReadOnlyFiles((uri) => this.#readForTab(uri));
  /** The editor asks about a file several times at once. */
  readonly #reading = new Map<string, Promise<TextView>>();
  readonly #subscriptions: vscode.Disposable;
  #revision = 0;

  constructor(worker: JobRunner) {
    this.#worker = worker;
    this.#subscriptions = vscode.Disposable.from(
      this.#files,
      vscode.workspace.registerFileSystemProvider(TEXT_SCHEME, this.#files, {
        isReadonly: new vscode.MarkdownString('This text is made from another file, and is read-only.'),
        isCaseSensitive: true,
      }),
      vscode.workspace.onDidOpenTextDocument((document) => {
        if (document.uri.scheme === TEXT_SCHEME && document.languageId === 'plaintext')
          void wrapped(document);
      }),
      vscode.workspace.onDidSaveTextDocument(({ uri }) => this.#files.announceChange(textUriOf(uri))),
      vscode.workspace.onDidSaveNotebookDocument(({ uri }) => this.#files.announceChange(textUriOf(uri))),
      vscode.workspace.onDidCloseTextDocument((document) => {
        if (document.isClosed) textViews.delete(keyOf(document));
      }),
    );
  }

  /** Whether Seams can work on a document as it stands, without `documentFor`. */
  isReady(document: vscode.TextDocument): boolean {
    return document.uri.scheme === TEXT_SCHEME ? textViews.has(keyOf(document)) : isText(document);
  }

  /** The document in which a file is segmented: the file itself if it is text, or else its read-only text. */
  async documentFor(uri: vscode.Uri): Promise<vscode.TextDocument> {
    const unread = unreadFormatOf(uri.path);
    if (unread && !unread.isData && !openDocument(uri)) throw naming(uri, unread.refusal);
    if (uri.scheme === TEXT_SCHEME || isBinaryFormat(formatOfFile(uri.path) ?? 'text'))
      return this.textOf(uri);
    // If the editor takes the file for binary or too large, Seams may still read it, or else says why not.
    const document = await vscode.workspace.openTextDocument(uri).then(undefined, () => undefined);
    return document && isText(document) && !(await isGarbled(document)) ? document : this.textOf(uri);
  }

  /** The read-only text of any file, as that file is now. */
  async textOf(file: vscode.Uri): Promise<vscode.TextDocument> {
    const uri = file.scheme === TEXT_SCHEME ? file : textUriOf(file);
    const { text } = await this.#read(uri);
    const document = await vscode.workspace.openTextDocument(uri);
    if (withLineFeeds(document.getText()) !== withLineFeeds(text)) await this.#reload(document);
    return document.languageId === 'plaintext' ? wrapped(document) : document;
  }

  dispose(): void {
    this.#subscriptions.dispose();
    textViews.clear();
  }

  /** A tab keeps its text while its file is away or half written. */
  async #readForTab(uri: vscode.Uri): Promise<TextView> {
    try {
      return await this.#read(uri);
    } catch (error) {
      const last = textViews.get(keyOf({ uri }));
      if (last) return last;
      throw new vscode.FileSystemError(messageOf(error));
    }
  }

  #read(uri: vscode.Uri): Promise<TextView> {
    const key = keyOf({ uri });
    const file = fileOf({ uri });
    const reading =
      this.#reading.get(key) ??
      this.#extract(file, key)
        .catch((cause: unknown) => Promise.reject(naming(file, cause)))
        .finally(() => this.#reading.delete(key));
    this.#reading.set(key, reading);
    return reading;
  }

  async #extract(file: vscode.Uri, key: string): Promise<TextView> {
    const stamp = await stampOf(file);
    const last = textViews.get(key);
    if (last?.stamp === stamp) return last;

    const { format, content } = await read(file);
    const scope = openDocument(file) ?? file;
    const options = optionsOf(scope, format);
    // The text is the same with any vectors, and to restore a tab is not to ask for costly ones.
    const vectors = isCostly(options) ? 'builtin' : options.vectors;
    const source = { key, text: '', original: content, options: { ...options, vectors } };
    const readable = await this.#worker.runWithProgress(
      `Reading ${nameOf({ uri: file })}`,
      'readable',
      source,
    );
    // A document that starts with no line ending gets CRLF on Windows, which would shift the offsets of a later text.
    const text = readable.text || '\n';
    const offsets = readable.map && offsetsThrough(readable.map);
    // The editor evens out line endings, so a text that is the file's own is analysed as it is shown.
    const isOwn = isTextFormat(format) && !offsets;
    const view = {
      text,
      format,
      scope,
      stamp,
      revision: ++this.#revision,
      offsets,
      original: isOwn ? undefined : content,
    };
    textViews.set(key, view);
    return view;
  }

  #reload(document: vscode.TextDocument): Promise<void> {
    return new Promise((resolve) => {
      const endFor = (changed: vscode.TextDocument): void => {
        if (changed !== document) return;
        listeners.dispose();
        resolve();
      };
      const listeners = vscode.Disposable.from(
        vscode.workspace.onDidChangeTextDocument(
          (event) => event.contentChanges.length > 0 && endFor(event.document),
        ),
        vscode.workspace.onDidCloseTextDocument((closed) => closed.isClosed && endFor(closed)),
      );
      this.#files.announceChange(document.uri);
    });
  }
}

function wrapped(document: vscode.TextDocument): Thenable<vscode.TextDocument> {
  return vscode.languages.setTextDocumentLanguage(document, LANGUAGE);
}

function offsetsThrough(map: OffsetMap): Offsets {
  return { toEditor: (offset) => toTextOffset(map, offset), toCore: (offset) => toFileOffset(map, offset) };
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

function naming(file: vscode.Uri, cause: unknown): Error {
  const name = nameOf({ uri: file });
  if (cause instanceof vscode.FileSystemError && cause.code === 'FileNotFound')
    return new SeamsError('input', `${name} has been moved or deleted.`, { cause });
  const isFaultOfFile =
    cause instanceof vscode.FileSystemError || (cause instanceof SeamsError && cause.kind === 'input');
  return isFaultOfFile ? new SeamsError('input', `${name}: ${cause.message}`, { cause }) : (cause as Error);
}
