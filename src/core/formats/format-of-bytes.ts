import { COLUMNS_SAMPLE, hasColumns } from './has-columns.js';
import { formatOfFile, type FormatName } from './names.js';
import { captionFormatOf } from './transcript/signatures.js';
import { unreadFormatOf } from './unread.js';

/** Enough of a file to show how it opens. */
const OPENING_BYTES = 200;
const RTF = /^\{\\rtf1/;
const JSON_OPENING = /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/;
const XML_OPENING = /^\s*<\?xml(?![^]*html)/;
/** A sender and a time of arrival, as in `From ada@example.org Mon Jan  4 10:00:00 2027`, above a header. */
const MAILBOX_OPENING = /^\s*From \S.* \w{3} \w{3} [ \d]?\d \d\d:\d\d.{5,40}[\r\n]+[\w-]+:/;

/**
 * The format of a file for which the user named none. Refuses what Seams does not read, by its own name.
 * For bytes without a name, `fileName` is empty. `decode` is needed only to find a transcript in a data file.
 */
export async function formatOfBytes(
  fileName: string,
  bytes: Uint8Array,
  decode: () => string | Promise<string> = () => new TextDecoder().decode(bytes),
): Promise<FormatName> {
  const opening = new TextDecoder().decode(bytes.subarray(0, OPENING_BYTES));
  // Programs often save RTF under the name of another format.
  if (RTF.test(opening)) throw unreadFormatOf('.rtf')!.refusal;
  const format = formatOfFile(fileName);
  if (format) return format === 'text' ? layoutOf(bytes) : format;

  const unread = unreadFormatOf(fileName) ?? unreadFormatOf(dataExtensionOf(opening));
  if (!unread) return layoutOf(bytes);
  if (unread.isData && captionFormatOf(await decode())) return 'text';
  throw unread.refusal;
}

/** The format of a file whose name says only that it is text. Mail programs give their files any name. */
export function layoutOfText(text: string): FormatName {
  if (MAILBOX_OPENING.test(text.slice(0, OPENING_BYTES))) return 'mbox';
  return hasColumns(text) ? 'columns' : 'text';
}

function layoutOf(bytes: Uint8Array): FormatName {
  // A character takes at most three bytes.
  return layoutOfText(new TextDecoder().decode(bytes.subarray(0, 3 * COLUMNS_SAMPLE)));
}

function dataExtensionOf(opening: string): string {
  if (JSON_OPENING.test(opening)) return '.json';
  return XML_OPENING.test(opening) ? '.xml' : '';
}
