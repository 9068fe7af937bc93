import { signal } from '@preact/signals';
import { Unanswered } from '../api/failures';
import { readStream } from './read-stream';
import { takeSeat } from './stream-seats';

const PAUSE_MS = 1_500;

/** What is on the screen may be out of date. */
export const isCutOff = signal(false);

interface Following {
  /** Catches up by an ordinary request, and gives the address of the stream that goes on from there. */
  catchUp: () => Promise<string>;
  onOpen?: () => void;
  onMessage: (data: string) => void;
}

/** Streams while the tab is in sight, or polls if other windows hold the seats. Gives the way to stop. */
export function follow({ catchUp, onOpen = () => undefined, onMessage }: Following): () => void {
  const stop = new AbortController();
  let attempt = new AbortController();
  let wake: (() => void) | undefined;
  const startAfresh = () => {
    attempt.abort();
    wake?.();
  };

  async function connect(ending: AbortController): Promise<void> {
    const url = await catchUp();
    if (ending.signal.aborted) return;
    isCutOff.value = false;
    const leave = await takeSeat();
    if (leave)
      await readStream(url, ending, onOpen, onMessage)
        .catch(() => undefined)
        .finally(leave);
  }

  async function keepConnected(): Promise<void> {
    while (!stop.signal.aborted) {
      const ending = (attempt = new AbortController());
      if (!document.hidden)
        await connect(ending).catch((failure: unknown) => {
          if (!ending.signal.aborted) isCutOff.value = failure instanceof Unanswered;
        });
      await new Promise<void>((resolve) => setTimeout((wake = resolve), PAUSE_MS));
    }
  }

  document.addEventListener('visibilitychange', startAfresh, { signal: stop.signal });
  for (const change of ['online', 'offline']) addEventListener(change, startAfresh, { signal: stop.signal });
  void keepConnected();
  return () => {
    stop.abort();
    startAfresh();
    isCutOff.value = false;
  };
}
