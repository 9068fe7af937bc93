import { storage } from '../session/storage';

/** A browser allows six connections to a server, over all its windows. Streams must leave some for taps. */
const MOST_STREAMS = 3;
const LAPSE_MS = 10_000;
const PREFIX = 'connection.';

function connectionsHeld(): number {
  for (const claim of storage.namesFrom(PREFIX))
    if (Math.abs(Date.now() - Number(storage.get(claim))) > LAPSE_MS) storage.remove(claim);
  return storage.namesFrom(PREFIX).length;
}

/** Gives the way to release it, or nothing if all are taken. */
export async function takeConnection(): Promise<(() => void) | undefined> {
  if (connectionsHeld() >= MOST_STREAMS) return undefined;
  const claim = PREFIX + String(Math.random());
  const hold = () => storage.put(claim, String(Date.now()));
  const holding = setInterval(hold, LAPSE_MS / 4);
  const release = () => {
    clearInterval(holding);
    storage.remove(claim);
    removeEventListener('pagehide', release);
  };
  hold();
  addEventListener('pagehide', release);
  // Windows that open together see each other's claims only after a moment.
  await new Promise((resolve) => setTimeout(resolve, 100));
  if (connectionsHeld() <= MOST_STREAMS) return release;
  release();
  return undefined;
}
