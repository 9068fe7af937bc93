import fs from 'node:fs';
import path from 'node:path';
import { filesIn } from './checkout.mjs';

/**
 * Makes `target` the same as `draft` a whole file at a time, so that a running program never finds one missing
 * or half-written.
 * @param {string} draft
 * @param {string} target
 */
export function publish(draft, target) {
  const fresh = new Set();
  for (const file of filesIn(draft)) {
    const destination = path.join(target, path.relative(draft, file));
    fresh.add(destination);
    fs.mkdirSync(path.dirname(destination), { recursive: true });
    fs.renameSync(file, destination);
  }
  for (const stale of filesIn(target).filter((file) => !fresh.has(file))) {
    fs.rmSync(stale);
    for (
      let folder = path.dirname(stale);
      fs.readdirSync(folder).length === 0;
      folder = path.dirname(folder)
    ) {
      fs.rmdirSync(folder);
    }
  }
}
