import fs from 'node:fs';
import path from 'node:path';
import { inCheckout, readJson, ROOT, WORKSHOP } from './checkout.mjs';
import { runNpm } from './run.mjs';

/** Left behind by an installation that was cut short, whose packages may be half there. */
const UNFINISHED = path.join(WORKSHOP, 'installing');

export function packagesAreInstalled() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson(inCheckout('package-lock.json')).packages;
  return (
    !fs.existsSync(UNFINISHED) &&
    Object.entries(locked).every(
      ([folder, { version, optional }]) => folder === '' || optional || installedVersion(folder) === version,
    )
  );
}

export async function installPackages() {
  console.error('Installing packages…');
  const afresh = fs.existsSync(UNFINISHED) || !fs.existsSync(inCheckout('node_modules'));
  if (afresh) fs.writeFileSync(UNFINISHED, '');
  await runNpm([
    // `npm ci` empties node_modules first, from under whatever is running.
    ...(afresh ? ['ci'] : ['install', '--no-save']),
    // No package here needs its install script, and our own `prepare` would start this set-up again.
    '--ignore-scripts',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
    // These undo what NODE_ENV=production, or an outer `npm install --global` or `npm pack --dry-run`, hands down.
    '--include=dev',
    '--include=optional',
    '--global=false',
    '--location=project',
    '--dry-run=false',
    `--prefix=${ROOT}`,
  ]);
  fs.rmSync(UNFINISHED, { force: true });
}

/** @param {string} folder */
function installedVersion(folder) {
  try {
    return readJson(inCheckout(folder, 'package.json')).version.replace(/^v/, '');
  } catch {
    return undefined;
  }
}
