import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { codeOf } from './notice';

function isAlive(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** After a power cut, the process id in a lock file may have passed to any other program. */
export function isServerOf(pid: number, clusterFolder: string): boolean {
  if (!isAlive(pid)) return false;
  const command = commandLineOf(pid);
  if (command === undefined) return true;
  if (process.platform === 'win32') return command.includes('postgres');
  return (
    command.includes(`-D ${clusterFolder}`) || (/\bpostgres\b/.test(command) && worksIn(pid, clusterFolder))
  );
}

/** Undefined where the system will not say. */
function commandLineOf(pid: number): string | undefined {
  try {
    if (process.platform === 'linux')
      return fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
    const listing =
      process.platform === 'win32'
        ? spawnSync('tasklist', ['/nh', '/fi', `PID eq ${pid}`])
        : spawnSync('ps', ['-ww', '-o', 'command=', '-p', String(pid)]);
    return listing.error ? undefined : listing.stdout.toString();
  } catch {
    return isAlive(pid) ? undefined : '';
  }
}

/** Recognises a server that was started by hand, or whose folder has been renamed since. */
function worksIn(pid: number, folder: string): boolean {
  try {
    return fs.readlinkSync(`/proc/${pid}/cwd`) === folder;
  } catch {
    return false;
  }
}
