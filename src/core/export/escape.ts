const INLINE = /[\\`*[\]<~$]|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|(?<![^\s{])#/gu;
const OPENS_BLOCK = /^[->+=|:]|(?<=^\d{1,9})[.)](?!\S)/;

/** Text that Markdown shows as it is, on one line and after some markup of ours. */
export function escapeInline(text: string): string {
  return text.replace(/\s+/g, ' ').trim().replace(INLINE, '\\$&');
}

/** The same for text that opens a line. */
export function escapeLine(text: string): string {
  return escapeInline(text).replace(OPENS_BLOCK, '\\$&');
}
