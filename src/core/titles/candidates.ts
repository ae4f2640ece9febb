import { isCredit } from './credits.js';
import type { Sentence } from './sentence.js';
import { isNominal, isNoun, Tag } from './tags.js';
import { Cue } from './vocabulary.js';

export const Shape = {
  /** "Cost overruns" */
  nouns: 0,
  /** "The cost of the games" */
  genitive: 1,
  /** "Sourcing and recruiting" */
  pair: 2,
  /** "Skills for developers" */
  prepositional: 3,
  /** "Giving a keynote speech" */
  activity: 4,
  /** "What is Bayesian modeling?" */
  question: 5,
  /** "Siddhartha entered the chamber" */
  event: 6,
} as const;

/** Takes a candidate: the tokens from `first` up to `end`. */
export type Offer = (first: number, end: number, shape: number) => void;

const LONGEST = { run: 5, phrase: 7, question: 12, event: 9 };

/** Nouns and adverbs close an opening such as "Next morning". */
const BEFORE_SUBJECT = new Set<number>([Tag.mark, Tag.other, Tag.noun, Tag.adverb, Tag.asking, Tag.pronoun]);

/** Offers each well-formed phrase of a sentence. Events are offered only in a narrative. */
export function offerPhrases(sentence: Sentence, isNarrative: boolean, offer: Offer): void {
  const { tags, length } = sentence;
  for (let at = 0; at < length; at++) {
    const before = sentence.tagBefore(at);
    if (tags[at] === Tag.gerund && before !== Tag.auxiliary && !isNoun(before)) {
      offerLinked(sentence, at, at + 1, Shape.activity, offer);
    } else if (tags[at] === Tag.asking && sentence.isQuestion && (at < 3 || before === Tag.mark)) {
      offerQuestion(sentence, at, offer);
    } else if (isNominal(tags[at]) && !sentence.continuesRun(at)) {
      const end = endOfRun(sentence, at);
      if (end === at || isCredit(sentence, at, end)) continue;
      let first = at;
      while (tags[first] === Tag.number) first++;
      for (let from = Math.max(first, end - LONGEST.run); from < end; from++) {
        if (from > first && (tags[from] === Tag.number || !canDrop(sentence, from - 1, end))) continue;
        if (end - from > 1 || !sentence.words[from].endsInIng) offer(from, end, Shape.nouns);
        offerContinued(sentence, from, end, offer);
      }
      if (isNarrative) offerEvents(sentence, at, end, offer);
    }
  }
}

/** An adjective can be left off a phrase. Part of a name or compound can only where the whole is too long. */
function canDrop({ tags }: Sentence, at: number, end: number): boolean {
  return tags[at] === Tag.adjective || (end - at > 3 && tags[at] !== Tag.name) || end - at > LONGEST.run;
}

/** Where the nouns and modifiers from `first` end, on a noun or a name's number. `first` if there is no noun. */
function endOfRun(sentence: Sentence, first: number): number {
  const { tags } = sentence;
  let end = first;
  for (let at = first; at === first ? isNominal(tags[at]) : sentence.continuesRun(at); at++) {
    if (isNoun(tags[at]) || (tags[at] === Tag.number && at > first && tags[at - 1] === Tag.name))
      end = at + 1;
    else if (end > first && tags[at] === Tag.number) break;
  }
  return end;
}

function offerContinued(sentence: Sentence, first: number, end: number, offer: Offer): void {
  const link = sentence.tags[end];
  if (link === Tag.genitive) offerLinked(sentence, first, end + 1, Shape.genitive, offer);
  else if (link === Tag.conjunction) offerLinked(sentence, first, end + 1, Shape.pair, offer);
  else if (link === Tag.preposition) offerLinked(sentence, first, end + 1, Shape.prepositional, offer);
}

function offerLinked(sentence: Sentence, first: number, next: number, shape: number, offer: Offer): void {
  const { tags, words } = sentence;
  const run = tags[next] === Tag.determiner && words[next].cue !== Cue.points ? next + 1 : next;
  const end = endOfRun(sentence, run);
  if (end === run || end - first > LONGEST.phrase) return;
  // In "the door and Pierre came in", "and" joins two clauses.
  if (shape === Shape.pair && run > next && tags[end] !== Tag.mark) return;
  if (shape === Shape.pair && (tags[end] === Tag.verb || tags[end] === Tag.auxiliary) && first > 1) return;
  offer(first, end, shape);
  if (tags[end] === Tag.genitive) offerLinked(sentence, first, end + 1, shape, offer);
}

/** A question stands alone if it is short, names something and points at nothing said before. */
function offerQuestion({ tags, words, length }: Sentence, first: number, offer: Offer): void {
  let end = first;
  let hasNoun = false;
  for (; tags[end] !== Tag.mark; end++) {
    if (words[end].cue === Cue.points) return;
    hasNoun ||= isNoun(tags[end]);
  }
  if (
    hasNoun &&
    end >= length - 2 &&
    end < length &&
    words[end].text !== ',' &&
    end - first <= LONGEST.question
  ) {
    offer(first, end + 1, Shape.question);
  }
}

/** A subject that opens a clause, its verb, and what follows up to the end of a noun phrase. */
function offerEvents(sentence: Sentence, subject: number, subjectEnd: number, offer: Offer): void {
  const { tags, words } = sentence;
  const first = sentence.tagBefore(subject) === Tag.determiner ? subject - 1 : subject;
  const before = sentence.tagBefore(first);
  if (
    !BEFORE_SUBJECT.has(before) &&
    !(before === Tag.conjunction && sentence.tagBefore(first - 1) === Tag.mark)
  )
    return;
  if (first === subject && !words[subjectEnd - 1].isCapitalised) return;

  let at = subjectEnd;
  while (tags[at] === Tag.adverb) at++;
  if (tags[at] !== Tag.verb && words[at]?.cue !== Cue.past) return;
  while (tags[at] === Tag.auxiliary || tags[at] === Tag.adverb) at++;
  while (at - first < LONGEST.event) {
    const tag = tags[at];
    if (isNominal(tag)) {
      const end = endOfRun(sentence, at);
      if (end === at || end - first > LONGEST.event) return;
      const opensClause = tags[end] === Tag.verb || tags[end] === Tag.auxiliary || tags[end] === Tag.modal;
      if (opensClause || isNominal(tags[end])) return;
      if (tags[end] !== Tag.genitive) offer(first, end, Shape.event);
      if (tags[end] !== Tag.genitive && tags[end] !== Tag.preposition && tags[end] !== Tag.to) return;
      at = end;
    } else if (tag === Tag.to || (tag >= Tag.verb && tag <= Tag.preposition && tag !== Tag.conjunction)) {
      if (words[at].cue === Cue.points) return;
      at++;
    } else return;
  }
}
