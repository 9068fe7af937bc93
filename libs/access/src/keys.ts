import { hash, randomBytes } from 'node:crypto';
import type { Database } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import type { KeyView } from './key.view';
import { ADMIN, type Author, COMMAND_LINE, type Role } from './roles';

/** How long a revoked key may go on working. */
const TRUSTED_FOR_MS = 1_000;
const KEY_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._'@-]{0,99}$/u;
const KEY = /^sb_[\w-]{43}$/;

export const newKey = (): string => `sb_${randomBytes(32).toString('base64url')}`;

/** A key is 256 random bits, so a slow hash would add nothing. */
const hashOf = (key: string): string => hash('sha256', key);

const isNamed = (name: string) => (key: { name: string }) => key.name.toLowerCase() === name.toLowerCase();

function keyNamed(name: string, keys: KeyView[]): KeyView {
  const key = keys.find(isNamed(name));
  if (!key) throw Refusal.notFound(`No key is named ${name}.`);
  return key;
}

/** Named keys, stored only as hashes. */
export class Keys {
  private readonly adminHash?: string;
  /** Of the keys in use when they were last read, by hash. */
  private holders = new Map<string, Author>();
  private reading?: { startedAt: number; done: Promise<void> };

  constructor(
    private readonly database: Database,
    adminKey?: string,
  ) {
    this.adminHash = adminKey && hashOf(adminKey);
  }

  async holderOf(key: string): Promise<Author | undefined> {
    const known = await this.knownHolderOf(key);
    if (known || !KEY.test(key)) return known;
    await this.read(hashOf(key));
    return this.holders.get(hashOf(key));
  }

  /** May miss a key made in the last second, but costs at most a query a second, however many ask. */
  async knownHolderOf(key: string): Promise<Author | undefined> {
    const keyHash = hashOf(key);
    if (keyHash === this.adminHash) return ADMIN;
    if (!KEY.test(key)) return undefined;
    if (!this.reading || performance.now() - this.reading.startedAt > TRUSTED_FOR_MS)
      this.reading = { startedAt: performance.now(), done: this.read() };
    await this.reading.done;
    return this.holders.get(keyHash);
  }

  async create(name: string, role: Role): Promise<string> {
    if (!KEY_NAME.test(name) || name !== name.trim()) {
      throw Refusal.malformed({
        field: 'name',
        message: "A key's name is 1 to 100 letters, digits, spaces and . _ ' @ -, like table-3.",
      });
    }
    const taken = [ADMIN, COMMAND_LINE, ...(await this.list())].some(isNamed(name));
    const key = newKey();
    const data = { name, role, hash: hashOf(key), created_at: new Date() };
    if (taken || (await this.database.prisma.apiKey.createMany({ data, skipDuplicates: true })).count === 0) {
      throw Refusal.alreadyExists(
        `The name ${name} is taken. Events name their key, so a name is never used twice, even after revoking.`,
      );
    }
    this.holders.set(data.hash, { name, role });
    return key;
  }

  async list(): Promise<KeyView[]> {
    const keys = await this.database.prisma.apiKey.findMany({ orderBy: { name: 'asc' } });
    return keys.map((key) => ({
      name: key.name,
      role: key.role as Role,
      createdAt: key.created_at.toISOString(),
      revokedAt: key.revoked_at?.toISOString() ?? null,
      paused: key.paused_at !== null && key.revoked_at === null,
    }));
  }

  async revoke(name: string): Promise<KeyView> {
    const { apiKey } = this.database.prisma;
    if (isNamed(name)(ADMIN)) {
      throw Refusal.forbidden(
        'To replace the admin key, change SCOREBOOK_ADMIN_KEY or delete admin.key in the data folder, and restart.',
      );
    }
    const key = keyNamed(name, await this.list());
    const revoked_at = new Date();
    await apiKey.updateMany({ where: { name: key.name, revoked_at: null }, data: { revoked_at } });
    this.reading = undefined;
    return Object.assign(key, { revokedAt: key.revokedAt ?? revoked_at.toISOString(), paused: false });
  }

  /** Lets restored keys in again: those with these names, or else every paused one. It does all or none. */
  async resume(names?: readonly string[]): Promise<KeyView[]> {
    const all = await this.list();
    const keys = names?.map((name) => keyNamed(name, all)) ?? all.filter(({ paused }) => paused);
    const revoked = keys.find(({ revokedAt }) => revokedAt !== null);
    if (revoked) throw Refusal.forbidden(`${revoked.name} was revoked, which is for good. Make a new key.`);
    const where = { name: { in: keys.map(({ name }) => name) } };
    await this.database.prisma.apiKey.updateMany({ where, data: { paused_at: null } });
    this.reading = undefined;
    return keys.map((key) => Object.assign(key, { paused: false }));
  }

  /** All the keys in use, or one that may have been made since. */
  private async read(keyHash?: string): Promise<void> {
    const keys = await this.database.prisma.apiKey.findMany({
      where: { hash: keyHash, revoked_at: null, paused_at: null },
    });
    if (keyHash === undefined) this.holders = new Map();
    for (const key of keys) this.holders.set(key.hash, { name: key.name, role: key.role as Role });
  }
}
