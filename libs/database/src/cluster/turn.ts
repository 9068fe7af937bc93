import { randomInt, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isAlive } from './processes';

const CLAIM = /^\.turn-(\d+)-/;
const HEARTBEAT_MS = 1000;
const ABANDONED_AFTER_MS = 30_000;

/**
 * Runs `work` while no other process does so for `folder`. Each contender leaves a claim and goes ahead only if it
 * then sees no other, so clearing a dead process's claim can never remove a live one, as with a single lock file.
 */
export async function inTurn<T>(folder: string, work: () => Promise<T>): Promise<T> {
  const claim = path.join(folder, `.turn-${process.pid}-${randomUUID()}`);
  while (!tryClaim(claim)) await sleep(randomInt(10, 60));
  const heartbeat = setInterval(() => {
    fs.utimes(claim, new Date(), new Date(), () => undefined);
  }, HEARTBEAT_MS);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    fs.rmSync(claim, { force: true });
  }
}

function tryClaim(claim: string): boolean {
  const folder = path.dirname(claim);
  fs.writeFileSync(claim, '', { mode: 0o600 });
  const contested = fs
    .readdirSync(folder)
    .filter((name) => CLAIM.test(name) && name !== path.basename(claim))
    .some((name) => stands(path.join(folder, name)));
  if (contested) fs.rmSync(claim, { force: true });
  return !contested;
}

/** Clears the claim away if its process is gone. The heartbeat tells when the process id has been reused. */
function stands(claim: string): boolean {
  const touched = fs.statSync(claim, { throwIfNoEntry: false })?.mtimeMs;
  if (touched === undefined) return false;
  const pid = Number(CLAIM.exec(path.basename(claim))?.[1]);
  if (isAlive(pid) && Math.abs(Date.now() - touched) < ABANDONED_AFTER_MS) return true;
  fs.rmSync(claim, { force: true });
  return false;
}
