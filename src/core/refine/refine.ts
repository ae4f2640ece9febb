import { checkProposals, unwrapped, type Proposal } from '../saved/proposal.js';
import { askSections } from './ask-sections.js';
import type { Asker } from './asker.js';
import { estimateTokens } from './language-model.js';
import type { Digest, Plan, PlanRequest, TitlesPlan } from './plan.js';
import { fitting, titlesQuestion } from './questions.js';

/** Longer lists are titled less carefully. */
const MOST_TITLES = 40;

/**
 * Asks a model about a plan, and returns the sections to save. Many sections are grouped into parts, which can be
 * titled only once they are known, so `replan` is asked for those.
 */
export async function refine(
  asker: Asker,
  plan: Plan,
  replan: (request: Pick<PlanRequest, 'wanted' | 'answered'>) => Plan | Promise<Plan>,
): Promise<Proposal[]> {
  if (plan.kind === 'titles') return askTitles(asker, plan);
  const answered = await askSections(asker, plan);
  if (answered.length === 0) return [];
  const parts = await replan({ wanted: 'parts', answered });
  const titled = parts.kind === 'titles' ? await askTitles(asker, parts) : [];
  return [...titled, ...answered].sort((a, b) => a.unit - b.unit);
}

/** About how many tokens of the document a plan sends. */
export function tokensOf({ lines }: Plan): number {
  return lines.reduce((total, { text }) => total + estimateTokens(text) + 2, 0);
}

async function askTitles(asker: Asker, { lines }: TitlesPlan): Promise<Proposal[]> {
  const sections: Proposal[] = [];
  while (sections.length < lines.length) {
    await asker.task.step('asking', sections.length / lines.length);
    const digests = fitting(lines, sections.length, asker.room, true).slice(0, MOST_TITLES);
    sections.push(...((await asker.ask(titlesQuestion(digests), (json) => readTitles(json, digests))) ?? []));
  }
  return sections;
}

function readTitles(json: unknown, digests: readonly Digest[]): Proposal[] {
  const byNumber = Object(json) as Record<number, string>;
  const numbered = digests.map((_, unit): Proposal => ({
    unit,
    level: 'segment',
    title: unwrapped(byNumber[unit + 1]),
  }));
  const titles = checkProposals(numbered, 0, digests.length - 1);
  return digests.map(({ unit, end, level }, at) => ({
    unit,
    end,
    level,
    title: titles[at].title,
    titleOnly: true,
  }));
}
