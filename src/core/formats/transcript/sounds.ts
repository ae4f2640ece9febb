import { cleanText, type Mask } from '../../text/mask.js';

const BRACKETED = /^(?:- ?)?[[(（【]\s*([^\])）】.!?]{0,30}?)\s*[\])）】]$/;
const NOTES_ONLY = /^[♪♫\s]+$/;
const SOUND_WORD =
  /(?<!\p{L})(?:musi(?:c|k|que|ca)|música|applau\p{L}*|aplausos|laugh\p{L}*|lachen|rires|risas|chuckl\p{L}*|cheer(?:s|ing)|sigh(?:s|ing)|cough\p{L}*|gasps|groans|silence|noise|inaudible|crosstalk|blank_audio|музыка|аплодисменты|смех|音乐|音樂|音楽|掌声|拍手|笑声?|음악|박수)(?!\p{L})/iu;
const MOST_WORDS = 3;
/** Unlike a sound, a mark for words that were not understood is part of its sentence. */
const AMID_WORDS = /\[(?!inaudible|crosstalk)[^[\]\r\n]{0,20}\p{L}[^[\]\r\n]{0,20}\]/giu;

/** Whether a caption only names a sound, as `[Music]` does. In doubt it is speech, so that no word is lost. */
export function isSound(caption: string): boolean {
  const words = BRACKETED.exec(caption)?.[1];
  if (words === undefined) return NOTES_ONLY.test(caption);
  return !/[\p{L}\p{N}]/u.test(words) || (words.split(' ').length <= MOST_WORDS && SOUND_WORD.test(words));
}

/** Keeps a `[Music]` among spoken words out of the sentences. */
export function setSoundsAside(mask: Mask): void {
  for (const { 0: mark, index } of mask.text.matchAll(AMID_WORDS))
    if (isSound(cleanText(mark))) mask.setAside(index, index + mark.length);
}
