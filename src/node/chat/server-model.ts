import OpenAI from 'openai';
import { messageOf, SeamsError } from '../../core/errors.js';
import type { ServerOptions } from '../../core/options/server.js';
import type { LanguageModel, Question, Reply } from '../../core/refine/language-model.js';
import { shorten } from '../../core/text/display.js';
import { withoutSecrets, rootCause } from '../network/describe.js';

/** The client waits between these as the server's Retry-After says, or longer each time. */
const RETRIES = 3;
const TOO_LONG = /context|too (?:long|large)|(?:many|maximum|exceeds?).{0,40}tokens|tokens.{0,40}exceed/i;

/** A model on an OpenAI-compatible server. */
export class ServerModel implements LanguageModel {
  readonly name: string;
  readonly window: number;
  readonly #client: OpenAI;
  readonly #options: ServerOptions;
  #takesSchema = true;

  constructor(options: ServerOptions, send: typeof fetch) {
    const { languageModelUrl, languageModelToken: token } = options;
    this.name = options.languageModel;
    this.window = options.languageModelWindow;
    this.#options = options;
    const headers = {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
    };
    this.#client = new OpenAI({
      baseURL: languageModelUrl,
      apiKey: 'unused',
      maxRetries: RETRIES,
      timeout: Math.ceil(1000 * options.languageModelTimeout),
      logLevel: 'off',
      // The client would add keys from OPENAI_ variables, which are not meant for this server.
      fetch: (url, request) => send(url, { ...request, headers, redirect: 'manual' }).then(readWhole),
    });
  }

  async ask(question: Question, signal?: AbortSignal): Promise<Reply> {
    const { instructions, text, schema } = question;
    const format = { type: 'json_schema', json_schema: { name: 'outline', schema } } as const;
    try {
      const completion = await this.#client.chat.completions.create(
        {
          model: this.name,
          messages: [
            { role: 'system', content: instructions },
            { role: 'user', content: text },
          ],
          ...(this.#takesSchema && { response_format: format }),
        },
        { signal },
      );
      // A router sends its status at once, and reports a later failure in the body.
      const { error, choices, usage } = completion as typeof completion & { error?: object };
      if (error) throw new OpenAI.APIError(200, error, undefined, undefined);
      const [{ message, finish_reason }] = choices;
      return {
        text: textOf(message.content),
        tokensRead: usage?.prompt_tokens,
        ...(finish_reason === 'length' && { overflowed: true }),
      };
    } catch (error) {
      signal?.throwIfAborted();
      const status = error instanceof OpenAI.APIError ? (error.status as number | undefined) : undefined;
      const isBadRequest = status === 400 || status === 422;
      if (status === 413 || (isBadRequest && TOO_LONG.test(messageOf(error))))
        return { text: '', overflowed: true };
      if (!isBadRequest || !this.#takesSchema) throw this.#failure(error, status);
      // Not every server takes a schema, and the instructions give the form too.
      this.#takesSchema = false;
      return this.ask(question, signal);
    }
  }

  #failure(error: unknown, status: number | undefined): SeamsError {
    const { languageModelUrl, languageModelToken: token, languageModelTimeout } = this.#options;
    const said = shorten(token ? messageOf(error).replaceAll(token, '…') : messageOf(error), 300);
    let what = 'gave a reply that is no chat completion. Does the address end in /v1?';
    if (error instanceof OpenAI.APIConnectionTimeoutError)
      what = `gave no answer within ${languageModelTimeout} s.`;
    else if (error instanceof OpenAI.APIConnectionError) what = `cannot be reached (${rootCause(error)}).`;
    else if (status === 401 || status === 403)
      what = `${token ? 'refused the token' : 'needs a token'} (${said}).`;
    else if (status === 404) what = `has no ${this.name}, or its address does not end in /v1 (${said}).`;
    else if (status !== undefined) what = `answered ${said.replace(/\.$/, '')}.`;
    const server = withoutSecrets(new URL(languageModelUrl));
    return new SeamsError('resource', `The server at ${server} ${what} The outline is unchanged.`);
  }
}

/** The client's time limit and retries cover only the call of fetch, and not a body that stalls or breaks off. */
async function readWhole(response: Response): Promise<Response> {
  const body = await response.arrayBuffer();
  return new Response(body.byteLength > 0 ? body : null, response);
}

/** A model that reasons may send its thoughts and its text as parts. */
function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : '';
  return (content as { type?: string; text?: string }[])
    .map(({ type, text }) => (type === 'text' ? text : ''))
    .join('');
}
