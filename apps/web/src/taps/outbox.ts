import { post } from '../api/post';
import { Refused, ServerFault, Unanswered } from '../api/failures';
import { get } from '../api/queries';
import type { Frame, Game, Problem } from '../api/types';
import { askAgain } from '../live/answers';
import { member } from '../session/caller';
import { key } from '../session/key';
import { keep } from './kept';
import { type Tap, dropTap, isSlow, keepTap, taps } from './queue';

const PATIENCE_MS = 6_000;
const RETRY_MS = 1_500;
const SLOW_MS = 600;
const MOST_FAULTS = 3;

/** In place of a refusal's code, for a tap that the server fails on each time. */
export const SERVER_FAULT = 'server-fault';

type Listener = (play?: Frame | Game) => void;

const listeners = new Set<Listener>();

/** Called with nothing when a tap is refused. */
export function onTapAnswered(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const nextTap = () =>
  taps.peek().find(({ refusal, captainId }) => !refusal && captainId === member()?.playerId);

let isDelivering = false;
let faultsInARow = 0;

/** Sends the taps in order, each until it is answered. Its commandId makes a repeat harmless. */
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
    await checkPlace(tap);
    await checkCaptain(tap);
    const { frame, game } = (await post(tap.type, tap.body, PATIENCE_MS)) as { frame?: Frame; game?: Game };
    const play = frame ?? game;
    if (play) keep(play.id, play);
    if (tap.opens) keep(tap.opens.match.id, tap.opens.match);
    for (const listener of listeners) listener(play);
    if (tap.captainId) await askAgain();
    dropTap(tap);
  } catch (failure) {
    const refusal = refusalIn(failure);
    if (!refusal) throw failure;
    // The later taps were made on top of this one. Their versions might match by chance, so they are held too.
    for (const later of taps.peek())
      if (later.page === tap.page && later.captainId === tap.captainId) keepTap({ ...later, refusal });
    for (const listener of listeners) listener();
  }
  faultsInARow = 0;
}

/** A frame that another scorer has started meanwhile must not be recorded again as the one after. */
async function checkPlace({ opens, place }: Tap): Promise<void> {
  if (!opens || place === undefined) return;
  const { frames } = await get('/v1/snooker/matches/{id}', { path: { id: opens.match.id } });
  if (frames.length === place || frames.includes(opens.frame.id)) return;
  const problem =
    frames.length > place
      ? {
          code: 'version-conflict',
          detail: `Someone else has started frame ${place + 1}. This would be another.`,
        }
      : { code: 'frame-in-progress', detail: `Frame ${place} is not recorded yet. See to it first.` };
  throw new Refused(problem as Problem);
}

/** Another tab may have just signed someone else in, whose word this is not. */
async function checkCaptain({ captainId }: Tap): Promise<void> {
  if (captainId && (await get('/v1/me')).playerId !== captainId) throw new Unanswered();
}

/** Nothing while the tap should wait: for a connection, or for a good key. */
function refusalIn(failure: unknown): Tap['refusal'] {
  if (failure instanceof ServerFault && ++faultsInARow >= MOST_FAULTS)
    return { code: SERVER_FAULT, detail: failure.message };
  if (failure instanceof Refused && failure.problem.status !== 401)
    return { code: failure.problem.code, detail: failure.message };
  return undefined;
}

setInterval(() => void deliverTaps(), RETRY_MS);
addEventListener('online', () => void deliverTaps());
void deliverTaps();
