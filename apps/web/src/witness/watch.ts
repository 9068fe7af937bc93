import { isAlarmed, note, witnessed } from './state';

/** The page has loaded by then. */
const PAUSE_MS = 5_000;
const GAP_MS = 60_000;

/** At most once a minute over all tabs. The script is loaded when a look is first due. */
export function keepWatch(mayRead: () => boolean): void {
  setInterval(() => {
    const { askedAt = 0 } = witnessed.peek();
    if (document.hidden || !mayRead() || isAlarmed() || Math.abs(Date.now() - askedAt) < GAP_MS) return;
    note({ askedAt: Date.now() });
    import('./witness').then(({ look }) => look(witnessed.peek()).then(note)).catch(() => undefined);
  }, PAUSE_MS);
}
