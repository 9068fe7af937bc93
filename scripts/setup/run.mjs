import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { inCheckout, readJson, ROOT } from './checkout.mjs';

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/** A failure whose message is the whole report. */
export class StepFailed extends Error {}

/**
 * Runs a program in the checkout, with its output on standard error: standard output is kept for results.
 * @param {string} name
 * @param {string} program
 * @param {string[]} args
 * @param {SpawnOptions} options
 */
async function run(name, program, args, options) {
  const child = spawn(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options });
  const signals = /** @type {const} */ (['SIGINT', 'SIGTERM']);
  /** @type {NodeJS.Signals | undefined} */
  let received;
  const forward = (/** @type {NodeJS.Signals} */ signal) => child.kill((received = signal));
  for (const signal of signals) process.on(signal, forward);
  const [status] = await once(child, 'exit');
  for (const signal of signals) process.off(signal, forward);
  if (received) process.kill(process.pid, received);
  if (status !== 0) throw new StepFailed(`${name} failed; its messages are above.`);
}

/**
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 */
export function runNpm(args, options = {}) {
  const npm = process.env.npm_execpath;
  const name = `npm ${args[0]}`;
  return npm?.endsWith('npm-cli.js')
    ? run(name, process.execPath, [npm, ...args], options)
    : run(name, 'npm', args, { shell: process.platform === 'win32', ...options });
}

/**
 * @param {string} packageName
 * @param {[command: string, ...args: string[]]} commandLine
 * @param {NodeJS.ProcessEnv} [variables]
 */
export function runTool(packageName, [command, ...args], variables = {}) {
  const folder = inCheckout('node_modules', packageName);
  const { bin } = readJson(path.join(folder, 'package.json'));
  const env = { ...process.env, ...variables };
  return run(`${command} ${args[0]}`, process.execPath, [path.join(folder, bin[command]), ...args], { env });
}
