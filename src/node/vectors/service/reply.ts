import type { IncomingHttpHeaders } from 'node:http';

const passingStatuses = new Set([408, 429, 500, 502, 503, 504]);
const TOKEN_HELP = 'Give it with Set Service Token, SEAMS_SERVICE_TOKEN or the option serviceToken';
const MAX_QUOTED_LENGTH = 200;

export interface Reply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

/** What a request held that must not reach a message, and from there a log. */
interface Secrets {
  readonly text: string;
  readonly token: string;
}

/** Its message completes the sentence "The service …". */
export class Failure extends Error {
  constructor(
    message: string,
    readonly isPassing = false,
    /** The pause that the service asked for. */
    readonly waitMs = 0,
  ) {
    super(message);
  }
}

export function vectorIn({ status, headers, body }: Reply, secrets: Secrets): Float32Array {
  const { vector, dim, error } = fieldsOf(body);
  if (status === 401 || status === 403) {
    throw new Failure(
      `${secrets.token ? 'refused the token' : 'needs a token'} (HTTP ${status}). ${TOKEN_HELP}`,
    );
  }
  if (status >= 300 && status < 400) {
    throw new Failure(`redirects (HTTP ${status}), and Seams sends text only to the URL that you gave`);
  }
  if (status !== 200) {
    const detail = typeof error === 'string' ? ` (${quote(error, secrets)})` : '';
    throw new Failure(`answered HTTP ${status}${detail}`, passingStatuses.has(status), pauseIn(headers));
  }
  if (!Array.isArray(vector) || vector.length === 0) throw new Failure('answered without a vector');
  if (!vector.every((value) => typeof value === 'number' && Number.isFinite(Math.fround(value)))) {
    throw new Failure('gave a vector that is not all finite numbers');
  }
  if (typeof dim === 'number' && dim !== vector.length) {
    throw new Failure(`stated ${dim} dimensions, but gave ${vector.length}`);
  }
  return Float32Array.from(vector);
}

function fieldsOf(body: string): Record<string, unknown> {
  try {
    return { ...(JSON.parse(body) as object) };
  } catch {
    return {};
  }
}

/** Retry-After holds either seconds or a date. */
function pauseIn({ 'retry-after': value = '0' }: IncomingHttpHeaders): number {
  const ms = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return ms > 0 ? Math.min(ms, 2 ** 31 - 1) : 0;
}

function quote(message: string, { text, token }: Secrets): string {
  const withoutToken = token ? message.replaceAll(token, '…') : message;
  return withoutToken
    .replaceAll(text, '…')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, MAX_QUOTED_LENGTH);
}
