/** What a meeting can come to. */
export type Outcome = 'decision' | 'action';

const anyOf = (list: string): string =>
  `(?:${list
    .trim()
    .split(/\s*;\s*/)
    .join('|')})`;

/** Work that is done after a meeting, unlike "show" or "move on". "We will" also tells of habits, so it has fewer. */
const SHARED_TASK = anyOf(`follow up; reach out; schedule; circulate; look into; check with; report back;
  (?:open|file|create|make|raise|submit|do|put together) (?:an?|the) (?:issue|PR|pull|ticket|bug|proposal|draft)`);
const OWN_TASK =
  anyOf(`${SHARED_TASK}; send; e-?mail; write (?:up|an?|to); draft; file; submit; set up; organi[sz]e;
  contact; ping; post; publish; update; prepare; review; investigate; talk (?:to|with) (?!you)\\w+; work on;
  get back to; come back with; take (?:an|the|that) action; take care of`);
const WILL = `(?: ?['’] ?ll| will) (?:${anyOf('also; just; then; definitely; certainly; go ahead and; try to; try and; be sure to')} )*`;

const PATTERNS: Readonly<Record<Outcome, readonly RegExp[]>> = {
  decision: [
    /^(?:resolved|resolution|decision|decided|agreed) ?: *\S/i,
    /\bwe(?: ?['’]ve| have)? (?:all |also |just |now )?(?:decided|agreed|settled) (?:to (?!talk|discuss|do it)|that|on|not|against)/i,
    /\b(?:we|you) (?:do |now )?have (?:consensus (?:for|on|to)|stage \d)|\b(?:the|our) (?:final )?decision is (?:to|that)\b|\bconsensus is (?:to|that)\b/i,
    /\b(?:let ?['’]s|we ?['’]ll|we will|we(?: ?['’]re| are) (?:gonna|going to)) (?:just )?(?:go|stick) (?:with|for) (?!that\b|it\b|this\b)/i,
    /\b(?:motion|proposal|resolution|amendment) (?:is |was |has been )?(?:carrie[sd]|passe[sd]|approved|adopted|rejected|agreed to)\b/i,
  ],
  action: [
    /^(?:action|action item|to-?do) ?: *\S/i,
    new RegExp(`\\b(?:I${WILL}${OWN_TASK}|we${WILL}${SHARED_TASK})\\b`, 'i'),
    new RegExp(
      `(?:^|, |and )(?!(?:I[tf]|Th\\w+|You|We|Wh\\w+|S?[Hh]e|No(?:body|ne|thing))\\b)\\p{Lu}\\p{Ll}+${WILL}${OWN_TASK}\\b`,
      'u',
    ),
    /\bI(?: ?['’]ll| will| can) (?!not |never )[^,.]{5,60}\b(?:by (?:\w+day|tomorrow|next week)|after (?:this|the) (?:call|meeting))/i,
  ],
};

/** A question, a condition or a doubt settles nothing, and nor does what is done on the spot. */
const UNSETTLED =
  /\?|\b(?:(?:do|did|may|can|have|should|shall) we|if|whether|unless|maybe|perhaps|might|once|when|until|whenever|I thought|for example|not something|the chat|right now)\b/i;
/** What follows such a word in its clause is denied, as in "I don't think we agreed". */
const DENIAL =
  /(?:\b(?:no(?! objection| problem)|not|never|nobody|doubt|wish|suppose|assume)|n ?['’]t)\b(?:(?! (?:so|because|but|and|then|-+) )[^,;:–—])*$/i;
/** A shorter sentence, such as "I'll send it", means nothing alone. */
const FEWEST_WORDS = 6;

/** Whether an English sentence records a decision or takes on a task. It misses many, so as to be seldom wrong. */
export function outcomeOf(sentence: string): Outcome | undefined {
  if (UNSETTLED.test(sentence) || sentence.split(/ (?=\w)/).length < FEWEST_WORDS) return undefined;
  const outcomes = ['decision', 'action'] as const;
  const isStated = (pattern: RegExp): boolean => {
    const at = sentence.search(pattern);
    return at >= 0 && !DENIAL.test(sentence.slice(0, at));
  };
  return outcomes.find((outcome) => PATTERNS[outcome].some(isStated));
}
