/** Only a plain lower-case word gets a capital: "iPhone" and "package.json" keep their own. */
export function capitalise(phrase: string): string {
  return phrase.replace(/^\p{Ll}(?=[\p{Ll}\p{M}'’-]*(?: |$))/u, (letter) => letter.toUpperCase());
}

/** At most `length` UTF-16 units, cut between words where there are any. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  const space = text.lastIndexOf(' ', length - 1);
  const kept = text.slice(0, space > length / 2 ? space : length - 1);
  return `${kept.replace(/[\s,;:\ud800-\udbff]+$/, '')}…`;
}

/** Like `shorten`, but from the middle of the sentence where that is needed to show the phrase. */
export function excerpt(sentence: string, phrase: string, length: number): string {
  const start = sentence.indexOf(phrase);
  if (sentence.length <= length || start + phrase.length < length - 1) return shorten(sentence, length);
  const space = sentence.indexOf(' ', start - length / 3);
  return shorten(`…${sentence.slice(space >= 0 && space < start ? space + 1 : start)}`, length);
}

/** The titles in use around a section. Case, a leading article and a plural's s make no difference. */
export class TakenTitles {
  readonly #keys = new Set<string>();

  add(title: string): void {
    this.#keys.add(keyOf(title));
  }

  has(title: string): boolean {
    return this.#keys.has(keyOf(title));
  }

  /** The title itself if it is free, or else with the first free number. */
  numbered(title: string): string {
    let free = title;
    for (let number = 2; this.has(free); number++) free = `${title} (${number})`;
    return free;
  }
}

function keyOf(title: string): string {
  return title.toLowerCase().replace(/^(?:the|an?) |s$/g, '');
}
