import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '@scorebook/settings';

type Write = (piece: string | Uint8Array) => Promise<void>;

/** The name of a file that is being written, or that a killed process left. */
export const DRAFT = /^\.scorebook-[0-9a-f]{12}\.partial$/;

/** Writes beside the file and then renames, so that an interruption leaves the old one whole. */
export async function replaceFile<T>(
  file: string,
  fill: (write: Write) => Promise<T>,
  mode = 0o666,
): Promise<T> {
  const draft = path.join(path.dirname(file), `.scorebook-${randomBytes(6).toString('hex')}.partial`);
  const discard = () => {
    fs.rmSync(draft, { force: true });
  };
  const cannotWrite = (error: unknown): never => {
    throw new SetupError(`Cannot write ${file}: ${reasonOf(error)}.`);
  };
  // A rename would replace a link or a device itself.
  if ((await fs.promises.lstat(file).catch(() => undefined))?.isFile() === false)
    throw new SetupError(`Cannot write ${file}: it is a folder, a link or a device, not an ordinary file.`);

  const handle = await fs.promises.open(draft, 'wx', mode).catch(cannotWrite);
  process.once('exit', discard);
  try {
    const result = await fill((piece) => handle.writeFile(piece).catch(cannotWrite));
    await handle.sync().catch(cannotWrite);
    await handle.close();
    await fs.promises.rename(draft, file).catch(cannotWrite);
    return result;
  } finally {
    await handle.close();
    process.off('exit', discard);
    discard();
  }
}

/** A system error without its code and path: `no such file or directory`. */
export function reasonOf(error: unknown): string {
  const { message } = error as Error;
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
