import type { Random } from '../src/core/algebra/random.js';
import type { Labelled } from '../src/core/evaluation/labelled.js';
import { randomItem } from './random.js';

/** Model-written ways to turn to a new topic. The sets hold few chaired calls, and no speech but English. */
const PHRASES: Readonly<Record<string, string>> = {
  en: `next up,|next up is|next on the agenda,|the next item is|our next topic is|the next agenda item is|
    the next point is|moving on,|moving on to|let's move on to|we can move on to|let's turn to|turning now to|
    now let's talk about|that brings us to|which brings me to|on to the next topic,|on a different topic,|
    switching gears,|the second item is|item three,|the last item is|the final topic is|last on the list,|
    the next thing I want to cover is|now I'd like to discuss|next we have|in other news,|let's go to the next one,`,
  de: `kommen wir zum nächsten Punkt:|als Nächstes|nun zu|das nächste Thema ist|wenden wir uns nun|in diesem Abschnitt`,
  fr: `passons au point suivant :|passons maintenant à|le sujet suivant est|parlons maintenant de|dans cette section,`,
  es: `pasemos al siguiente punto:|el siguiente tema es|ahora hablemos de|pasamos ahora a|en esta sección,`,
  it: `passiamo al punto successivo:|il prossimo argomento è|ora parliamo di|veniamo ora a|in questa sezione`,
  pt: `vamos ao próximo ponto:|o próximo tema é|agora vamos falar de|passemos agora a|nesta seção,`,
  ru: `перейдём к следующему вопросу:|следующая тема:|теперь поговорим о|теперь рассмотрим|в этом разделе`,
  zh: `下面我们来看|接下来，|下一个话题是|现在我们来谈谈|本节中，`,
  ja: `次に、|続いて、|次の議題は|それでは次は|この節では、`,
};
const LEAD_INS = [
  '',
  '',
  '',
  'okay,',
  'okay, so',
  'all right,',
  'so,',
  'and then,',
  'great, then',
  'otherwise,',
  'cool. um,',
  'if not,',
  'thanks.',
  'yeah, and',
];
const SHARE_ANNOUNCED = 0.4;

/** Puts an announcement before the first words of some sections. */
export function announced(document: Labelled & { language?: string }, random: Random): Labelled {
  const { language = 'en' } = document;
  const phrases = PHRASES[language]?.split(/\|\s*/);
  const units = [...document.units];
  for (const start of document.starts.slice(1)) {
    if (!phrases || random() > SHARE_ANNOUNCED) continue;
    const leadIn = language === 'en' ? randomItem(random, LEAD_INS) : '';
    units[start] = `${leadIn} ${randomItem(random, phrases)} ${units[start]}`;
  }
  return { ...document, units };
}

const ANNOUNCEMENT = /\b(?:next|mov(?:e|ing) (?:on|to)|agenda|let's|last (?:one|thing|item|topic))\b/i;
const CLOSING = /^\S+(?: \S+){0,2}$|\b(?:thanks?|anything else|any other|any more)\b/i;
const LONGEST_CLOSING = 5;

/**
 * Transcribers put a heading before the chair's whole turn. A reader wants the section to start at its
 * announcement, so this moves each start past the thanks and last calls that close the section before.
 */
export function startingAtAnnouncements(document: Labelled): Labelled {
  const { units, speakers } = document;
  const move = (start: number): number => {
    const turn = units
      .slice(start, start + LONGEST_CLOSING)
      .filter((_, at) => speakers?.slice(start, start + at + 1).every((name) => name === speakers[start]));
    const announcement = turn.findIndex((unit) => ANNOUNCEMENT.test(unit));
    const opening = turn.findIndex((unit) => !CLOSING.test(unit));
    return start === 0 ? 0 : start + Math.max(0, announcement, opening);
  };
  const starts = [...new Set(document.starts.map(move))];
  const sections = document.sections?.map((section) => ({ ...section, start: move(section.start) }));
  return { ...document, starts, sections };
}
