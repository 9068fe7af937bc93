import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 45_000;

/** Waits for a condition. The deadline only ends a test that has already failed. */
export async function until(condition: () => unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`This never came true: ${String(condition)}`);
    await sleep(20);
  }
}
