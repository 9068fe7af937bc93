import { randomInt } from 'node:crypto';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { codeOf } from './notice';

export const LOCK_NAME = '.lock';

const ABANDONED_AFTER_MS = 10_000;

/** Runs `work` while no other process does so for `folder`. */
export async function withFileLock<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const unlock = await waitForLock(folder);
  try {
    return await work();
  } finally {
    await unlock().catch(ignoreLoss);
  }
}

/** The library's own retries would wait on a full disk too. */
async function waitForLock(folder: string): Promise<() => Promise<void>> {
  const options = {
    lockfilePath: path.join(folder, LOCK_NAME),
    stale: ABANDONED_AFTER_MS,
    onCompromised: ignoreLoss,
  };
  for (;;) {
    try {
      return await lock(folder, options);
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED') throw error;
      await sleep(randomInt(10, 60));
    }
  }
}

/** A process that was suspended may find its lock taken over, which is no reason to end it. */
function ignoreLoss(): void {
  return;
}
