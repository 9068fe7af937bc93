import { key, keyWasRefused } from '../session/key';
import { setClockBy } from './club-clock';
import { Refused, Unanswered } from './failures';
import type { Problem } from './types';

export interface Request {
  body?: object;
  /** Instead of the one that is signed in. */
  key?: string;
  patienceMs?: number;
}

export const headersFor = (bearer: string | null): Record<string, string> =>
  bearer ? { authorization: `Bearer ${bearer}` } : {};

/** Gives the body as `read` makes it, or fails with Refused or Unanswered. */
export async function request<Body>(
  url: string,
  read: (response: Response) => Promise<Body>,
  { body, key: bearer = key.peek() ?? undefined, patienceMs = 20_000 }: Request = {},
): Promise<Body> {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patienceMs);
  const isJson = body && !(body instanceof FormData);
  let problem: Partial<Problem>;
  try {
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      headers: { ...headersFor(bearer ?? null), ...(isJson && { 'content-type': 'application/json' }) },
      body: isJson ? JSON.stringify(body) : body,
      signal: giveUp.signal,
    });
    setClockBy(response);
    if (response.ok) return await read(response);
    problem = (await response.json()) as Partial<Problem>;
  } catch {
    throw new Unanswered();
  } finally {
    clearTimeout(timer);
  }
  const { status = 500, code, detail } = problem;
  if (!code || status === 429 || status >= 500) throw new Unanswered(detail);
  if (status === 401) keyWasRefused(bearer ?? null);
  throw new Refused(problem as Problem);
}

export const requestJson = <Answer>(url: string, options?: Request) =>
  request(url, (response) => response.json() as Promise<Answer>, options);
