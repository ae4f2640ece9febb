import { SeamsError } from '../errors.js';
import { PATH_SEPARATOR } from '../export/place.js';
import { listSections, type Listed } from '../outline/listing.js';
import type { OutlineNode } from '../outline/outline.js';
import { describeRow } from './wording.js';

const ID = /^\d+(?:\.\d+)*$/;
const MOST_LISTED = 10;

/**
 * The one section with this id, or else with this title, or else with these words in its title. A title may follow
 * those above it, as in `Book One › Chapter I`. `advice` says where to find the names.
 * Search and chunks show quoted titles, so those of `quoted`, which has the same rows, count too.
 */
export function findSection(
  outline: readonly OutlineNode[],
  name: string,
  advice: string,
  quoted = outline,
): Listed {
  const matches = matchesOf(listSections(outline), listSections(quoted), name.trim());
  if (matches.length === 1) return matches[0];
  const asked = JSON.stringify(name);
  if (matches.length === 0) throw new SeamsError('input', `There is no section ${asked}. ${advice}`);
  const listed = matches
    .slice(0, MOST_LISTED)
    .map((row) => `\n${describeRow(row.node, titlesOf(row).join(PATH_SEPARATOR))}`);
  throw new SeamsError(
    'input',
    `${matches.length} sections match ${asked}. Give the id of one${matches.length > MOST_LISTED ? ', such as' : ''}:${listed.join('')}`,
  );
}

/** Whether the name may be an inferred title. An id or a whole heading is found without writing any. */
export function needsTitles(outline: readonly OutlineNode[], name: string): boolean {
  const isHeading = ({ node }: Listed): boolean => node.origin === 'heading' && node.title === name.trim();
  return !ID.test(name.trim()) && !listSections(outline).some(isHeading);
}

/** Another section, which its author numbered as this one's id reads. */
export function numberedAlike(
  outline: readonly OutlineNode[],
  section: OutlineNode,
): OutlineNode | undefined {
  const isAlike = ({ title }: OutlineNode): boolean =>
    /^(?:\p{L}+ )?(\d+(?:\.\d+)*)/u.exec(title)?.[1] === section.id;
  if (isAlike(section)) return undefined;
  return listSections(outline).find(({ node }) => node.origin === 'heading' && isAlike(node))?.node;
}

function matchesOf(rows: readonly Listed[], quoted: readonly Listed[], name: string): Listed[] {
  const wanted = wordsOf(name);
  const steps = name.split(/\s[›>]\s/).map(wordsOf);
  const holds = (title: string, words: string): boolean => words.trim() !== '' && title.includes(words);
  const follows = (row: Listed, agree: typeof holds): boolean => {
    const titles = titlesOf(row).slice(-steps.length).map(wordsOf);
    return titles.length === steps.length && titles.every((title, at) => agree(title, steps[at]));
  };
  const tests: ((row: Listed) => boolean)[] = [
    ({ node }) => node.id === name,
    ({ node }) => node.title === name,
    ({ node }) => wanted.trim() !== '' && wordsOf(node.title) === wanted,
    // An id that is gone must not find "Chapter 9".
    (row) => !ID.test(name) && follows(row, holds),
  ];
  for (const test of tests) {
    for (const titled of [rows, quoted]) {
      const found = rows.filter((_, at) => test(titled[at]));
      if (found.length > 0) return found;
    }
  }
  return [];
}

function titlesOf({ ancestors, node }: Listed): string[] {
  return [...ancestors, node].map(({ title }) => title);
}

/** Without case or punctuation, and with a space on each side of every word. */
function wordsOf(title: string): string {
  return ` ${title.normalize('NFKC').toLowerCase()} `.replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ');
}
