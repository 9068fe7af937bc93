import { signal } from '@preact/signals';
import { answerTo, api } from '../api/client';
import { Unanswered } from '../api/failures';
import { key } from '../session/key';
import { forgetUnshown } from '../session/last-seen';
import { askAgain, topicsOnShow } from './answers';
import { takeConnection } from './connections';
import { readStream } from './read-stream';

const PAUSE_MS = 1_500;

/** The parts of a page come on show one after another. */
const SETTLING_MS = 50;

/** More would not fit in an address. */
const MOST_TOPICS = 100;

const AFRESH = 'afresh';

/** What is on the screen may be out of date. */
export const isCutOff = signal(false);

/** Where the log stood at the last word from the server. */
let position: number | undefined;

/** The first message says what was missed. With no connection to spare, that one is all that is waited for. */
async function listen(topics: string[], ending: AbortController): Promise<void> {
  const isTooMany = topics.length > MOST_TOPICS;
  const release = await takeConnection();
  const query = { of: isTooMany ? 'anything' : topics.join(), after: position };
  const open = () =>
    answerTo(api.GET('/v1/changes', { params: { query }, parseAs: 'stream', signal: ending.signal }));
  await readStream(open, ending, ({ id, data }) => {
    const { changed } = JSON.parse(data) as { changed: string[] };
    position = Number(id);
    isCutOff.value = false;
    if (changed.includes('names') || isTooMany) forgetUnshown(topics);
    if (changed.length > 0) void askAgain(isTooMany ? undefined : changed);
    if (!release) ending.abort();
  }).finally(release);
}

/** One stream a tab, of changes to what it shows, for as long as it is in sight. */
export async function followChanges(): Promise<never> {
  let attempt = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wake = (): void => undefined;
  let pauseMs = PAUSE_MS;
  const startAfresh = () => {
    attempt.abort(AFRESH);
    pauseMs = SETTLING_MS;
    clearTimeout(timer);
    timer = setTimeout(wake, SETTLING_MS);
  };
  topicsOnShow.subscribe(startAfresh);
  key.subscribe(startAfresh);
  document.addEventListener('visibilitychange', startAfresh);
  for (const change of ['online', 'offline']) addEventListener(change, startAfresh);

  for (;;) {
    const [ending, topics] = [(attempt = new AbortController()), topicsOnShow.peek()];
    pauseMs = PAUSE_MS;
    if (!topics) isCutOff.value = false;
    else if (!document.hidden)
      await listen(topics.split(','), ending).catch((failure: unknown) => {
        if (ending.signal.reason !== AFRESH) isCutOff.value = failure instanceof Unanswered;
      });
    await new Promise<void>((resolve) => (timer = setTimeout((wake = resolve), pauseMs)));
  }
}
