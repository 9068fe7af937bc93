import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { type Settings, SetupError } from '@scorebook/settings';
import { newKey } from './keys';

export interface AdminKey {
  key: string;
  /** Where it is kept, unless it came from SCOREBOOK_ADMIN_KEY. */
  file?: string;
  /** Whether this call made it. */
  isNew: boolean;
}

export function findAdminKey({ adminKey, dataFolder }: Pick<Settings, 'adminKey' | 'dataFolder'>): AdminKey {
  if (adminKey) return { key: adminKey, isNew: false };
  const file = path.join(dataFolder, 'admin.key');
  try {
    const isNew = !fs.existsSync(file) && createOnce(file, `${newKey()}\n`);
    const key = fs.readFileSync(file, 'utf8').trim();
    if (key.length < 24) throw new Error('it is too short; delete it and a new one is made');
    return { key, file, isNew };
  } catch (error) {
    throw new SetupError(`Cannot use the admin key in ${file}: ${(error as Error).message}.`);
  }
}

/** Linking a finished file into place lets two servers start at once and agree on one key. */
function createOnce(file: string, text: string): boolean {
  const draft = `${file}.${randomUUID()}`;
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(draft, text, { mode: 0o600, flush: true });
  try {
    fs.linkSync(draft, file);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  } finally {
    fs.unlinkSync(draft);
  }
}
