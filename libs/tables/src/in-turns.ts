import { setImmediate as nextTurn } from 'node:timers/promises';

const TURN_MS = 4;

/** Visits every item, and every few milliseconds lets the process do its other work, such as scoring live play. */
export async function inTurns<Item>(items: Iterable<Item>, visit: (item: Item) => unknown): Promise<void> {
  let since = performance.now();
  for (const item of items) {
    visit(item);
    if (performance.now() - since < TURN_MS) continue;
    await nextTurn();
    since = performance.now();
  }
}
