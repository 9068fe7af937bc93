// This and its importers keep to syntax that an old Node can parse, so that it gets as far as the check.
import './check-node.cjs';
import { spawn, spawnSync } from 'child_process';
import { once } from 'events';
import fs from 'fs';
import path from 'path';
import { fileURLToPath } from 'url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @param {string[]} parts */
export const inCheckout = (...parts) => path.join(ROOT, ...parts);

/** @param {string[]} parts */
export const readJson = (...parts) => JSON.parse(fs.readFileSync(inCheckout(...parts), 'utf8'));

export const PROGRAM = inCheckout(readJson('package.json').bin.scorebook);

const A_STEP_RUNS = 'Running command';

const INSTALLING = [
  // No package here needs its install script, and our own `prepare` would start this set-up again.
  '--ignore-scripts --no-audit --no-fund --loglevel=error',
  // These undo what NODE_ENV=production, or an outer `npm install --global` or `npm pack --dry-run`, hands down.
  '--include=dev --include=optional --global=false --location=project --dry-run=false --prefix=.',
].join(' ');

/**
 * Installs and builds whatever is missing or out of date, or ends the process saying why it could not.
 * `compile` makes what Scorebook needs to run, and `compile:all` also the API's description and types.
 */
export async function ready(target = 'compile') {
  try {
    fs.accessSync(ROOT, fs.constants.W_OK);
  } catch {
    // One user may build a checkout for another to run.
    if (fs.existsSync(PROGRAM)) return;
    fail(`Scorebook has to be built, but this user cannot write to ${ROOT}.`);
  }
  if (!fs.existsSync(inCheckout('node_modules'))) installAfresh();
  else if (!packagesAreCurrent() && !npm(`install --no-save ${INSTALLING}`)) fail('npm install failed.');
  await build(target);
}

/** Installs aside and renames, so that a start cut short, or two at once, never leave half the packages. */
function installAfresh() {
  console.error('Installing packages…');
  fs.mkdirSync(inCheckout('.build'), { recursive: true });
  const draft = fs.mkdtempSync(inCheckout('.build/install-'));
  for (const file of ['package.json', 'package-lock.json', '.npmrc']) {
    if (fs.existsSync(inCheckout(file))) fs.copyFileSync(inCheckout(file), path.join(draft, file));
  }
  const installed = npm(`ci ${INSTALLING}`, draft);
  if (installed && !fs.existsSync(inCheckout('node_modules')))
    fs.renameSync(path.join(draft, 'node_modules'), inCheckout('node_modules'));
  fs.rmSync(draft, { recursive: true });
  if (!installed) fail('npm ci failed.');
}

function packagesAreCurrent() {
  // A link leads to packages that another checkout looks after.
  if (fs.lstatSync(inCheckout('node_modules')).isSymbolicLink()) return true;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([folder, { version, optional }]) =>
      optional ||
      (fs.existsSync(inCheckout(folder, 'package.json')) &&
        readJson(folder, 'package.json').version.replace(/^v/, '') === version),
  );
}

/**
 * Says whether it succeeded. All its output goes to standard error: standard output is kept for results.
 * @param {string} commandLine
 */
function npm(commandLine, cwd = ROOT) {
  return spawnSync(`npm ${commandLine}`, { cwd, shell: true, stdio: ['ignore', 2, 2] }).status === 0;
}

/**
 * The steps are under "wireit" in package.json. What they print is shown only if one fails.
 * @param {string} target
 */
async function build(target) {
  const env = { ...process.env, WIREIT_CACHE: 'none', WIREIT_LOGGER: 'simple' };
  const wireit = spawn(`npm run --silent ${target} 2>&1`, { cwd: ROOT, env, shell: true });
  let printed = '';
  wireit.stdout.setEncoding('utf8').on('data', (text) => {
    if (text.includes(A_STEP_RUNS) && !printed.includes(A_STEP_RUNS)) console.error('Building Scorebook…');
    printed += text;
  });
  const [status] = await once(wireit, 'close');
  if (status !== 0) fail(`${printed}The build failed.`);
}

/** @param {string} message */
function fail(message) {
  console.error(message);
  process.exit(1);
}
