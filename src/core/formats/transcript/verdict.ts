import { isProse, type Document } from '../../document.js';
import { countUpTo } from '../../lists/sorted.js';
import { skipBlank } from '../../text/characters.js';
import { cleanText } from '../../text/mask.js';
import { areFields } from './fields.js';
import type { Label } from './labels.js';
import { areRound, originOf } from './timestamps.js';

/** Labels open at least this share of a transcript's paragraphs, and `MOST` of them if only one person speaks. */
const SHARE = 0.25;
const MOST = 0.6;
/** Where times run through a text, there may be this many characters for each. */
const LONGEST_TIMED_TURN = 5000;
/** In characters a second. An agenda or a list of chapters is slower, and numbered verses are faster. */
const PACE = { slowest: 0.4, fastest: 60 };
const QUESTION_MARK = /[?？؟](?!\w)/;
const QUESTION_OR_ANSWER = /^(?:[QA]|question|answer|frage|antwort|réponse|вопрос|ответ|[问問答])$/i;
/** A log's level, a setting, a path, an address or a process id. */
const MACHINE_MADE =
  /\b(?:TRACE|DEBUG|INFO|WARN(?:ING)?|ERROR|FATAL)\b|\w=\S|\s\/\w+\/|\b\d+\.\d+\.\d+|\w\[\d+\]|\b[a-z]+[_.][a-z]+[_.(]/;

/** Whether the labels make the document a transcript, and not a log, a glossary, a form or a book that quotes one. */
export function isTranscript(document: Document, labels: readonly Label[]): boolean {
  const { masked } = document;
  if (labels.length < 2 || !(areFrequent(document, labels) || runThrough(document, labels))) return false;
  const said = labels.map(({ end }, index) =>
    cleanText(masked.slice(end, labels.at(index + 1)?.start ?? masked.length)),
  );
  if (said.filter((words) => MACHINE_MADE.test(words.slice(0, 200))).length * 3 > labels.length) return false;
  return isTimedSpeech(labels, said) || isConversation(document, labels, said);
}

/** Times that rise through the text, at the pace of speech. */
function isTimedSpeech(labels: readonly Label[], said: readonly string[]): boolean {
  const steps: { seconds: number; characters: number }[] = [];
  const timed: Label[] = [];
  let characters = 0;
  labels.forEach((label, index) => {
    if (label.time !== undefined) {
      const previous = timed.at(-1)?.time;
      if (previous !== undefined) steps.push({ seconds: label.time - previous, characters });
      timed.push(label);
      characters = 0;
    }
    characters += said[index].length;
  });
  // Two times are enough only with two names, or one name twice.
  if (timed.length < (timed.every(({ speaker }) => speaker !== undefined) ? 2 : 3)) return false;
  // A log has times of day, and says the same things again and again.
  const isUnnamedByClock =
    originOf(timed[0].time!) > 0 && timed.every(({ speaker }) => speaker === undefined);
  if (isUnnamedByClock && repeatsAmong(said.map((words) => words.replace(/\d+/g, ''))) * 2 > said.length)
    return false;
  // A few times do not make speakers of many names that have none.
  if (timed.length * 4 < labels.filter(({ speaker }) => speaker !== undefined).length) return false;
  if (steps.filter(({ seconds }) => seconds < 0).length > 0.2 * steps.length) return false;
  const paces = steps.map((step) => step.characters / Math.max(1, step.seconds));
  if (median(paces) < PACE.slowest) return false;
  if (timed.filter(({ isUnmarked }) => isUnmarked).length * 2 <= timed.length) return true;
  const isTimetable = areRound(timed);
  const isNumbering = median(steps.map(({ seconds }) => seconds)) <= 1;
  return median(paces) <= PACE.fastest && (timed[0].time! < 60 || !(isTimetable || isNumbering));
}

/** Whether there are times all through the text, however many paragraphs lie between them. */
function runThrough({ text }: Document, labels: readonly Label[]): boolean {
  const starts = labels.flatMap(({ start, time }) => (time === undefined ? [] : start));
  const reach = starts[starts.length - 1] - starts[0];
  return reach * 3 >= text.length && starts.length * LONGEST_TIMED_TURN >= text.length;
}

/** Names that open many paragraphs, and come back. */
function isConversation(document: Document, all: readonly Label[], said: readonly string[]): boolean {
  // Questions and answers alone are an FAQ, and a table's names go by its times.
  const labels = all.filter(
    ({ speaker, isUnmarked, start }) =>
      speaker !== undefined &&
      !isUnmarked &&
      document.text[start] !== '|' &&
      !QUESTION_OR_ANSWER.test(speaker),
  );
  if (!areFrequent(document, labels)) return false;
  // A glossary's labels never come back.
  const names = labels.map(({ speaker }) => speaker);
  if (repeatsAmong(names) * 3 < labels.length) return false;
  // Where most paragraphs have no label, an interview is told from a report with set parts by its questions.
  const asked = said.filter((words) => QUESTION_MARK.test(words)).length;
  if (labels.length < MOST * paragraphsOf(document, all, labels[0].start) && asked < 0.1 * labels.length)
    return false;
  // Many labels that each come twice, in turn, are a list and then its explanation.
  const cast = new Set(names).size;
  if (cast > 3 && labels.length < 3 * cast && !names.some((name, at) => name === names[at - 2])) return false;
  // Those of a report come back, but only once under each heading.
  const { masked } = document;
  const starts = new Set(all.flatMap(({ start, end }) => [start, skipBlank(masked, end, masked.length)]));
  const headings = document.blocks.flatMap(({ kind, start }) =>
    kind === 'heading' && !starts.has(start) ? start : [],
  );
  const bySection = labels.map(({ start, speaker }) => `${countUpTo(headings, start)} ${speaker}`);
  return repeatsAmong(bySection) * 10 >= labels.length && !areFields(document.text, labels);
}

function repeatsAmong(keys: readonly unknown[]): number {
  return keys.length - new Set(keys).size;
}

function areFrequent(document: Document, labels: readonly Label[]): boolean {
  const speakers = new Set(labels.flatMap(({ speaker }) => speaker ?? []));
  return labels.length >= Math.max(3, paragraphsOf(document, labels) * (speakers.size === 1 ? MOST : SHARE));
}

/** A label that stands alone is no paragraph. */
function paragraphsOf({ blocks }: Document, labels: readonly Label[], from = 0): number {
  const ends = new Set(labels.map(({ end }) => end));
  return blocks.filter((block) => isProse(block) && block.end > from && !ends.has(block.end)).length;
}

function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}
