import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '@scorebook/settings';
import { type Account, canEnter, isRoot } from './account';
import { codeOf } from './notice';
import { LOCK_NAME } from './file-lock';

/** Others may pass through, as the user that root runs PostgreSQL as must, but not look around. */
const PASSABLE = 0o711;

/** Makes the folder if need be, and gives its real path. */
export function makeFolder(folder: string): string {
  try {
    for (const missing of lineage(folder).filter((step) => !fs.existsSync(step))) {
      fs.mkdirSync(missing, { recursive: true, mode: 0o700 });
      if (isRoot()) fs.chmodSync(missing, PASSABLE);
    }
    fs.accessSync(`${folder}${path.sep}.`, fs.constants.R_OK | fs.constants.W_OK);
    return fs.realpathSync(folder);
  } catch (error) {
    throw new SetupError(
      `Scorebook cannot write to the folder ${folder} (${String(codeOf(error))}). Mend its permissions, or set SCOREBOOK_DATA_DIR to another.`,
    );
  }
}

/** Lets `account` through the data folder if that lays nothing open. The folders above are not ours to change. */
export function admit(account: Account, dataFolder: string): void {
  if (canEnter(dataFolder, account)) return;
  const barrier = lineage(dataFolder).find((step) => !canEnter(step, account));
  if (barrier === dataFolder && holdsOnlyPrivateFiles(dataFolder)) {
    fs.chmodSync(dataFolder, fs.statSync(dataFolder).mode | PASSABLE);
    return;
  }
  throw new SetupError(
    `PostgreSQL will not run as root, and other users cannot reach ${dataFolder}. Set SCOREBOOK_DATA_DIR to a folder like /var/lib/scorebook, or run: chmod o+x '${barrier ?? dataFolder}'`,
  );
}

function holdsOnlyPrivateFiles(folder: string): boolean {
  return fs.readdirSync(folder).every((name) => {
    const mode = fs.lstatSync(path.join(folder, name), { throwIfNoEntry: false })?.mode ?? 0;
    return (mode & 0o077) === 0 || name === LOCK_NAME;
  });
}

/** From the top of the file system down to `folder`. */
function lineage(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [...lineage(parent), folder];
}
