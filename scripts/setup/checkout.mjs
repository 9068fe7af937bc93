import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** @param {string[]} parts */
export const inCheckout = (...parts) => path.join(ROOT, ...parts);

/** Drafts, fingerprints and the lock: all that set-up keeps for itself. */
export const WORKSHOP = inCheckout('.build');

/** @param {string} file */
export const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));

export const manifest = readJson(inCheckout('package.json'));

export const PROGRAM = inCheckout(manifest.bin.scorebook);

/**
 * The file itself, or every file below the folder; none if it is missing.
 * @param {string} place
 * @returns {string[]}
 */
export function filesIn(place) {
  const stats = fs.statSync(place, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [place] : [];
  return fs
    .readdirSync(place)
    .filter((name) => name !== 'node_modules')
    .sort()
    .flatMap((name) => filesIn(path.join(place, name)));
}
