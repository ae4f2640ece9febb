import { SeamsError } from '../errors.js';
import type { Task } from '../task.js';
import {
  estimateTokens,
  wasTruncated,
  type LanguageModel,
  type Question,
  type Replies,
} from './language-model.js';

const TRIES = 3;
/** Of the window. The rest is for the instructions and the answer, and for the error of the estimate. */
const SHARE_FOR_TEXT = 0.6;
const FEWEST_TOKENS = 300;

/** Puts questions to a model until it answers usably, and learns how much text its window holds. */
export class Asker {
  readonly task: Task;
  readonly #model: LanguageModel;
  readonly #replies: Replies | undefined;
  #room: number;

  constructor(model: LanguageModel, task: Task, replies?: Replies) {
    this.task = task;
    this.#model = model;
    this.#replies = replies;
    this.#room = SHARE_FOR_TEXT * model.window;
  }

  /** The estimated tokens of text that one question may hold. */
  get room(): number {
    return this.#room;
  }

  /**
   * `read` throws a SeamsError that says what is wrong with an answer, and the model is told so.
   * There is no result if the question was too long. `room` is then smaller.
   */
  async ask<Answer>(question: Question, read: (json: unknown) => Answer): Promise<Answer | undefined> {
    let problem = '';
    for (let tries = 0; tries < TRIES; tries++) {
      await this.task.pause();
      const text = problem
        ? `${question.text}\n\nYour last answer could not be used. ${problem}`
        : question.text;
      const reply =
        (tries === 0 && (await this.#replies?.get(question))) ||
        (await this.#model.ask({ ...question, text }, this.task.signal));
      const isTruncated = wasTruncated(question, reply);
      try {
        const answer = isTruncated || reply.overflowed ? undefined : read(parse(reply.text));
        if (answer === undefined) this.#shrink(question, isTruncated ? reply.tokensRead : undefined);
        await this.#replies?.set(question, reply);
        return answer;
      } catch (error) {
        if (!(error instanceof SeamsError) || error.kind !== 'input') throw error;
        problem = error.message;
      }
    }
    throw this.#failure(`gave no usable answer in ${TRIES} tries. ${problem}`);
  }

  #shrink({ text }: Question, window = Infinity): void {
    this.#room = SHARE_FOR_TEXT * Math.min(this.#room, estimateTokens(text), window);
    if (this.#room < FEWEST_TOKENS)
      throw this.#failure('cannot finish an answer about even a short passage. Give it a larger window.');
  }

  #failure(what: string): SeamsError {
    return new SeamsError('resource', `${this.#model.name} ${what} The outline is unchanged.`);
  }
}

/** Models put their thoughts, a sentence or a code fence around the JSON. */
function parse(reply: string): unknown {
  const spoken = reply.replace(/^[^]*<\/think>/, '');
  const answer = Array.from(spoken.matchAll(/^```\w*\s+(\{[^]*?)^```/gm)).at(-1)?.[1] ?? spoken;
  try {
    return JSON.parse(answer.slice(answer.indexOf('{'), answer.lastIndexOf('}') + 1));
  } catch {
    throw new SeamsError('input', 'The answer must be one whole JSON object.');
  }
}
