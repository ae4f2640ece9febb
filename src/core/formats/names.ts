/** How each format is recognised. Kept apart from the readers, so that the extension host loads none of them. */
const formats = {
  text: { extensions: ['txt', 'text'], languageIds: ['plaintext'] },
  markdown: { extensions: ['md', 'markdown', 'mdown', 'mkd', 'mdx'], languageIds: ['markdown', 'mdx'] },
};

export type FormatName = keyof typeof formats;

export const formatNames = Object.keys(formats) as readonly FormatName[];

/** The format that a file's extension names, if any. */
export function formatOfFile(fileName: string): FormatName | undefined {
  const extension = /\.([^./\\]+)$/.exec(fileName)?.[1].toLowerCase() ?? '';
  return formatNames.find((name) => formats[name].extensions.includes(extension));
}

/** The format that a VS Code language id names, if any. */
export function formatOfLanguage(languageId: string): FormatName | undefined {
  return formatNames.find((name) => formats[name].languageIds.includes(languageId));
}
