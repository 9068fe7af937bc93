import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { filesIn, inCheckout, ROOT, WORKSHOP } from './checkout.mjs';

/** @typedef {import('./steps.mjs').Step} Step */

const INPUTS_OF_EVERY_STEP = ['package-lock.json', 'scripts/setup', 'scripts/tsconfig.build.json'];
const TEST_FILE = /\.(spec|fixture|testing)\.tsx?$/;

/** @param {Step} step */
export function isDone(step) {
  const record = recordOf(step);
  return fs.existsSync(record) && fs.readFileSync(record, 'utf8') === inputsOf(step) + outputsOf(step);
}

/** @param {Step} step */
export async function runAndRecord(step) {
  // Taken first, so that a source edited meanwhile is built next time.
  const inputs = inputsOf(step);
  fs.rmSync(recordOf(step), { force: true });
  await step.run();
  fs.writeFileSync(recordOf(step), inputs + outputsOf(step));
}

/** @param {Step} step */
const recordOf = (step) => path.join(WORKSHOP, `${step.name}.fingerprint`);

/** @param {Step} step */
const inputsOf = (step) => fingerprint([...INPUTS_OF_EVERY_STEP, ...step.inputs]);

/** @param {Step} step */
const outputsOf = (step) => fingerprint(step.outputs);

/** @param {string[]} places */
function fingerprint(places) {
  const hash = createHash('sha256');
  for (const file of places.flatMap((place) => filesIn(inCheckout(place)))) {
    if (!TEST_FILE.test(file)) hash.update(`\0${path.relative(ROOT, file)}\0`).update(fs.readFileSync(file));
  }
  return hash.digest('hex');
}
