import { isUtf8 } from 'node:buffer';
// Node 20's own TextDecoder reads Windows-1252 as Latin-1, and so loses curly quotes and dashes.
import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { analyse } from 'chardet';
import sniffHtmlEncoding from 'html-encoding-sniffer';
import { SeamsError } from '../../../core/errors.js';
import { isNoise, NOISE_SAMPLE } from './plain-utf8.js';
import { describeBinary } from './signatures.js';

/** The detector takes half a second for each megabyte. */
const DETECTOR_SAMPLE = 65_536;
const XML_DECLARATION = /^<\?xml[^>]*encoding=["']([\w-]+)/;

/** The text of a file. A byte order mark comes before `encoding`. Refuses a file that is no text. */
export function decode(bytes: Uint8Array, encoding?: string): string {
  if (encoding !== undefined && !isEncoding(encoding))
    throw new SeamsError(
      'usage',
      `${JSON.stringify(encoding)} is not an encoding. Name one such as utf-8, windows-1250 or big5.`,
    );
  const text = legacyHookDecode(bytes, encoding ?? likeliestEncoding(bytes));
  const binary = describeBinary(bytes) ?? (isNoise(text) ? 'This is a binary file, not text.' : undefined);
  if (binary) throw new SeamsError('input', binary);
  return text;
}

/** The encoding that a web page or an XML file states for itself. */
export function declaredEncoding(bytes: Uint8Array): string | undefined {
  const inXml = XML_DECLARATION.exec(String.fromCharCode(...bytes.subarray(0, 100)))?.[1];
  // A declaration that could be read as ASCII is not in UTF-16, whatever it says.
  const transportLayerEncodingLabel = /^utf-?16/i.test(inXml ?? '') ? undefined : inXml;
  const sniff = (from: number): string =>
    sniffHtmlEncoding(bytes.subarray(from), { transportLayerEncodingLabel, defaultEncoding: '' });
  // The sniffer reads one kilobyte, but browsers also obey a declaration further on.
  const opening = isUtf8(bytes) ? '' : Buffer.from(bytes.subarray(0, DETECTOR_SAMPLE)).toString('latin1');
  const declared = sniff(0) || sniff(Math.max(0, opening.search(/<meta\b[^<>]*charset/i)));
  return isEncoding(declared) ? declared : undefined;
}

function likeliestEncoding(bytes: Uint8Array): string | undefined {
  // The detector weighs letter frequencies above valid sequences, and so takes English UTF-8 for Latin-1.
  if (isMostlyUtf8(bytes)) return 'utf-8';
  const firstAccent = bytes.findIndex((byte) => byte >= 0x80);
  // An even offset keeps the pairs of UTF-16 together.
  const start = Math.max(0, firstAccent - DETECTOR_SAMPLE / 4) & ~1;
  return analyse(bytes.subarray(start, start + DETECTOR_SAMPLE)).find(({ name }) => isEncoding(name))?.name;
}

function isMostlyUtf8(bytes: Uint8Array): boolean {
  const decoder = new TextDecoder();
  // The zero bytes of UTF-16 are valid UTF-8 too.
  if (isNoise(decoder.decode(bytes.subarray(0, NOISE_SAMPLE)))) return false;
  if (isUtf8(bytes)) return true;
  let balance = 0;
  for (const [character] of decoder.decode(bytes).matchAll(/\P{ASCII}/gu))
    balance += character === '\ufffd' ? -1 : 1;
  return balance >= 0;
}

function isEncoding(label: string): boolean {
  return (normalizeEncoding(label) ?? 'replacement') !== 'replacement';
}
