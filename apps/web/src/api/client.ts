import createClient from 'openapi-fetch';
import type { paths } from '#openapi';
import { key, keyWasRefused } from '../session/key';
import { setClockBy } from './club-clock';
import { Refused, ServerFault, Unanswered } from './failures';
import type { Problem } from './types';

const PATIENCE_MS = 20_000;

/** The server, or something on the way to it, asks for the request again later. */
const BUSY = [408, 429, 502, 503, 504];

const BEARER = 'Bearer ';

export const api = createClient<paths>();

api.use({
  onRequest({ request: { headers } }) {
    const held = key.peek();
    if (held && !headers.has('authorization')) headers.set('authorization', BEARER + held);
  },
  onResponse({ request, response }) {
    setClockBy(response);
    if (response.status === 401)
      keyWasRefused(request.headers.get('authorization')?.slice(BEARER.length) ?? null);
  },
});

/** A wifi link can die without closing, so every call needs a limit. */
export const within = (ms = PATIENCE_MS) => AbortSignal.timeout(ms);

/** What a call of `api` answered. Fails with Refused or Unanswered. */
export async function answerTo<Answer>(
  call: Promise<{ data?: Answer; error?: unknown; response: Response }>,
): Promise<Answer> {
  const { data, error, response } = await call.catch(() => {
    throw new Unanswered();
  });
  if (response.ok) return data as Answer;
  const problem = (error ?? {}) as Partial<Problem>;
  if (BUSY.includes(response.status)) throw new Unanswered(problem.detail);
  throw problem.code && response.status < 500 ? await refusalOf(problem as Problem) : new ServerFault();
}

/** The wording is loaded at the first refusal that needs it. Scorebook's own will do if it cannot be. */
async function refusalOf(problem: Problem): Promise<Refused> {
  const refused = new Refused(problem);
  const words = problem.status === 401 ? undefined : await import('./plain-words').catch(() => undefined);
  if (!words) return refused;
  refused.message = words.refusalInWords(problem);
  for (const doubt of refused.doubts ?? []) doubt.message = words.plainly(doubt);
  return refused;
}
