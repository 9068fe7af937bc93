import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT, WORKSHOP } from './checkout.mjs';
import { StepFailed } from './run.mjs';

const LOCK = path.join(WORKSHOP, 'lock');
const SILENT_FOR_MS = 30_000;

/**
 * Runs `work` while no other process is installing or building in this checkout.
 * @param {() => Promise<void>} work
 */
export async function alone(work) {
  if (!tryLock()) {
    console.error('Waiting for another build of Scorebook…');
    while (!tryLock()) await sleep(100 + Math.random() * 200);
  }
  const sign = setInterval(() => fs.writeFileSync(LOCK, String(process.pid)), 1000);
  try {
    await work();
  } finally {
    clearInterval(sign);
    fs.rmSync(LOCK, { force: true });
  }
}

function tryLock() {
  try {
    fs.mkdirSync(WORKSHOP, { recursive: true });
    if (isAbandoned()) fs.rmSync(LOCK, { force: true });
    fs.writeFileSync(LOCK, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    const { code } = /** @type {NodeJS.ErrnoException} */ (error);
    if (code === 'EEXIST') return false;
    throw new StepFailed(`Scorebook has to be built, but this user cannot write to ${ROOT} (${code}).`);
  }
}

function isAbandoned() {
  try {
    process.kill(Number(fs.readFileSync(LOCK, 'utf8')), 0);
    return Date.now() - fs.statSync(LOCK).mtimeMs > SILENT_FOR_MS;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === 'ESRCH';
  }
}
