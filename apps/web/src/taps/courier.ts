import { signal } from '@preact/signals';
import { Refused } from '../api/failures';
import { requestJson } from '../api/request';
import type { Frame, Game } from '../api/types';
import { key } from '../session/key';
import { type Tap, dropTap, keepTap, taps } from './queue';

const PATIENCE_MS = 6_000;
const RETRY_MS = 1_500;
const SLOW_MS = 600;

type Answer = { frame?: Frame; game?: Game };
type Listener = (answer?: Answer) => void;

const listeners = new Set<Listener>();

/** Called without an answer when a tap is refused. */
export function onTapAnswered(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Taps have waited long enough for the scorer to be told. */
export const isSlow = signal(false);

const nextTap = () => taps.peek().find((tap) => !tap.refusal);

let isDelivering = false;

/** Sends the taps in order, each until there is a verdict. Its commandId makes a repeat harmless. */
export async function deliverTaps(): Promise<void> {
  if (isDelivering || !key.peek()) return;
  isDelivering = true;
  const slow = setTimeout(() => (isSlow.value = true), SLOW_MS);
  try {
    for (let tap = nextTap(); tap; tap = nextTap()) await deliver(tap);
    isSlow.value = false;
  } catch {
    isSlow.value = true;
  } finally {
    clearTimeout(slow);
    isDelivering = false;
  }
}

async function deliver(tap: Tap): Promise<void> {
  try {
    const answer = await requestJson<Answer>(`/v1/commands/${tap.type}`, {
      body: tap.body,
      patienceMs: PATIENCE_MS,
    });
    for (const listener of listeners) listener(answer);
    dropTap(tap);
  } catch (failure) {
    // Without a good key, the tap waits for another.
    if (!(failure instanceof Refused) || failure.problem.status === 401) throw failure;
    const { code, detail } = failure.problem;
    // The later taps were made on top of this one. Their versions might match by chance, so they are held too.
    for (const later of taps.peek())
      if (later.page === tap.page) keepTap({ ...later, refusal: { code, detail } });
    for (const listener of listeners) listener();
  }
}

export function startCourier(): void {
  setInterval(() => void deliverTaps(), RETRY_MS);
  addEventListener('online', () => void deliverTaps());
  void deliverTaps();
}
