import * as vscode from 'vscode';
import { SeamsError } from '../../core/errors.js';
import { isTextFormat } from '../../core/formats/names.js';
import { isCostly } from '../../core/options/options.js';
import type { JobRunner } from '../jobs/job-runner.js';
import type { CurrentEditor } from './current-editor.js';
import { contentOf, formatOfUri } from './files.js';
import { optionsOf } from './settings.js';
import { extractedFiles, isText, keyOf, nameOf } from './source.js';

const scheme = 'seams-text';
/** Plain text with word wrap on, since each paragraph is one line. */
const language = 'seams-text';

/** Shows the text of a PDF, an Office file, a book or a web page as a read-only document. */
export class ExtractedTexts implements vscode.TextDocumentContentProvider {
  readonly #worker: JobRunner;
  readonly #changed = new vscode.EventEmitter<vscode.Uri>();
  readonly #subscriptions: vscode.Disposable;
  #revision = 0;

  readonly onDidChange: vscode.Event<vscode.Uri> = this.#changed.event;

  constructor(worker: JobRunner) {
    this.#worker = worker;
    this.#subscriptions = vscode.Disposable.from(
      this.#changed,
      vscode.workspace.registerTextDocumentContentProvider(scheme, this),
      vscode.workspace.onDidCloseTextDocument((document) => {
        if (document.isClosed) extractedFiles.delete(keyOf(document));
      }),
    );
  }

  /** The document in which a file is segmented: the file itself if it is text, or else its text, read anew. */
  async documentFor(file: vscode.Uri): Promise<vscode.TextDocument> {
    if (file.scheme === scheme) return this.documentFor(vscode.Uri.parse(file.query));
    const format = formatOfUri(file);
    if (isTextFormat(format)) return vscode.workspace.openTextDocument(file);
    const uri = vscode.Uri.from({ scheme, path: `${file.path}.txt`, query: file.toString() });
    const text = await this.#extract(file, uri);
    const document = await vscode.workspace.openTextDocument(uri);
    if (document.getText() !== text) await this.#reload(document);
    return document.languageId === language
      ? document
      : vscode.languages.setTextDocumentLanguage(document, language);
  }

  /** Like `documentFor`, and brings that document into view. */
  async show(file: vscode.Uri, current: CurrentEditor): Promise<vscode.TextDocument> {
    const document = await this.documentFor(file);
    if (document !== current.editor?.document)
      await vscode.window.showTextDocument(document, { preview: false });
    return document;
  }

  async textOf(document: vscode.TextDocument): Promise<vscode.TextDocument> {
    return isText(document) ? document : this.documentFor(document.uri);
  }

  /** A tab that is restored after a restart arrives here with nothing extracted yet. */
  provideTextDocumentContent(uri: vscode.Uri): string | Promise<string> {
    return extractedFiles.get(keyOf({ uri }))?.text ?? this.#extract(vscode.Uri.parse(uri.query), uri);
  }

  dispose(): void {
    this.#subscriptions.dispose();
    extractedFiles.clear();
  }

  async #extract(file: vscode.Uri, uri: vscode.Uri): Promise<string> {
    const [key, name, format] = [keyOf({ uri }), nameOf({ uri: file }), formatOfUri(file)];
    try {
      const original = { revision: ++this.#revision, content: await contentOf(file, format) };
      const options = optionsOf(file, format);
      // The text is the same with any vectors, and to restore a tab is not to ask for costly ones.
      const vectors = isCostly(options) ? 'builtin' : options.vectors;
      const source = { key, text: '', original, options: { ...options, vectors } };
      const extracted = await this.#worker.runWithProgress(`Reading ${name}`, 'text', source);
      // A document that starts with no line ending gets CRLF on Windows, which would shift the offsets of a later text.
      const text = extracted || '\n';
      extractedFiles.set(key, { uri: file, format, original, text });
      return text;
    } catch (cause) {
      if (!(cause instanceof SeamsError && cause.kind === 'input')) throw cause;
      throw new SeamsError('input', `${name}: ${cause.message}`, { cause });
    }
  }

  #reload(document: vscode.TextDocument): Promise<void> {
    return new Promise((resolve) => {
      const listener = vscode.workspace.onDidChangeTextDocument((event) => {
        if (event.document !== document) return;
        listener.dispose();
        resolve();
      });
      this.#changed.fire(document.uri);
    });
  }
}
