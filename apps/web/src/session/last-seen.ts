import { storage } from './storage';

const PLACE = 'last-seen';
const MOST_KEPT = 6;

/** Its answer is remembered at every start of the app, and is never pushed out by others. */
export const CALLER = 'caller';

const kept = () => (storage.getJson(PLACE) ?? []) as [name: string, answer: unknown][];

/** The few answers that a pad needs to come back after a reload with no connection. */
export const lastSeen = (name: string) => kept().find(([other]) => other === name)?.[1];

export function rememberSeen(name: string, answer: unknown): void {
  const latestFirst = [[name, answer], ...kept().filter(([other]) => other !== name)];
  storage.put(
    PLACE,
    JSON.stringify(latestFirst.filter(([each], index) => index < MOST_KEPT || each === CALLER)),
  );
}

export const forgetSeen = () => storage.remove(PLACE);

/** They may hold a name that has been erased. Those on show stay, since they are about to be answered again. */
export const forgetUnshown = (onShow: string[]) =>
  storage.put(
    PLACE,
    JSON.stringify(kept().filter(([name]) => [CALLER, ...onShow].some((topic) => name.endsWith(topic)))),
  );
