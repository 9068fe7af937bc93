import { signal } from '@preact/signals';
import { answerTo, api, within } from '../api/client';
import { Refused, messageOf } from '../api/failures';
import { get } from '../api/queries';
import type { Schemas } from '../api/types';
import { isEmbedded } from '../shell/embedding';
import { keepKey, key, keyTrouble, needsKey } from './key';
import { CALLER, lastSeen, rememberSeen } from './last-seen';

const RETRY_MS = 2_000;

type Caller = Schemas['CallerView'];

export const caller = signal<Caller | 'unknown' | 'unreachable' | 'shut-out'>('unknown');

const known = () => (typeof caller.value === 'string' ? undefined : caller.value);

export const keyName = () => known()?.name ?? null;
/** A page in another site's frame is a visitor's, whatever key the browser holds. */
export const role = () => (isEmbedded ? null : (known()?.role ?? null));
export const isAdmin = () => role() === 'admin';
/** The log, groups and corrections. A member reads only what a visitor does. */
export const mayView = () => role() !== null && role() !== 'member';
export const mayScore = () => role() === 'scorer' || isAdmin();
/** Whom a member's key stands for. */
export const member = () =>
  role() === 'member' ? (known() as Caller & { player: string; playerId: string }) : undefined;
/** What links and QR codes start with. */
export const publicAddress = () => known()?.publicUrl ?? location.origin;
export const today = () => known()?.today ?? new Date().toISOString().slice(0, 10);

/** A wrong key leaves the present one in place. */
export async function signIn(offered: string): Promise<void> {
  if (!/^[ -~]+$/.test(offered)) throw new Error('That is not a key. Paste it exactly as you were given it.');
  const holder = await answerTo(
    api.GET('/v1/me', { headers: { authorization: `Bearer ${offered}` }, signal: within() }),
  );
  keepKey(offered);
  caller.value = holder;
}

let retry: ReturnType<typeof setTimeout> | undefined;

async function identify(): Promise<void> {
  clearTimeout(retry);
  const asked = key.peek();
  try {
    const holder = await get('/v1/me');
    if (asked !== key.peek()) return;
    caller.value = holder;
    needsKey.value = false;
    rememberSeen(CALLER, holder);
  } catch (failure) {
    if (asked !== key.peek()) return;
    if (failure instanceof Refused) caller.value = 'shut-out';
    else {
      const last = known() ?? (lastSeen(CALLER) as Caller | undefined);
      // Days go by with no connection too. Swedish writes a date as the API does.
      const today = new Date().toLocaleDateString('sv');
      if (last) caller.value = last.today < today ? { ...last, today } : last;
      else if (caller.peek() === 'unknown') caller.value = 'unreachable';
      retry = setTimeout(() => void identify(), RETRY_MS);
    }
  }
}

/** The key leaves the address at once, so that it is not bookmarked or read off the screen. */
async function followSignInLink(): Promise<void> {
  const offered = /^#key=(.+)/.exec(location.hash)?.[1];
  if (!offered) return;
  history.replaceState(null, '', location.pathname + location.search);
  try {
    await signIn(decodeURIComponent(offered));
  } catch (failure) {
    keyTrouble.value = `The link did not sign you in. ${messageOf(failure)}`;
  }
}

export async function openSession(): Promise<void> {
  await followSignInLink();
  key.subscribe(() => void identify());
  needsKey.subscribe((isNeeded) => isNeeded && void identify());
  addEventListener('hashchange', () => void followSignInLink());
  // A phone may wake on another day.
  document.addEventListener('visibilitychange', () => void (document.hidden || identify()));
}
