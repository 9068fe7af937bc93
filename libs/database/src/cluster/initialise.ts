import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { type Account, handOver } from './account';
import { freePort, OWNING_ROLE, writeAddress } from './address';
import type { Programs } from './programs';

const DRAFT_PREFIX = '.initdb-';

/** Makes the cluster beside `folder` and renames it, so that a folder of that name is always whole. */
export async function initialise(folder: string, programs: Programs, account: Account): Promise<void> {
  const dataFolder = path.dirname(folder);
  for (const name of fs.readdirSync(dataFolder)) {
    if (name.startsWith(DRAFT_PREFIX)) discard(path.join(dataFolder, name));
  }
  const draft = fs.mkdtempSync(path.join(dataFolder, DRAFT_PREFIX));
  try {
    const cluster = path.join(draft, 'cluster');
    const passwordFile = path.join(draft, 'password');
    const password = randomBytes(24).toString('hex');
    fs.writeFileSync(passwordFile, password, { mode: 0o600 });
    for (const file of [passwordFile, draft]) handOver(file, account);
    await programs.run(
      'initdb',
      `--pgdata=${cluster}`,
      `--username=${OWNING_ROLE}`,
      `--pwfile=${passwordFile}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--locale=C',
      '--data-checksums',
    );
    writeAddress(cluster, { port: await freePort(), password }, account);
    fs.renameSync(cluster, folder);
  } finally {
    discard(draft);
  }
}

function discard(draft: string): void {
  try {
    fs.rmSync(draft, { recursive: true, force: true });
  } catch {
    // The initdb of a killed process may still be writing there, and a stray draft does no harm.
  }
}
