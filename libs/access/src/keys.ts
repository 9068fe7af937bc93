import { hash, randomBytes } from 'node:crypto';
import type { Database } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import { LRUCache } from 'lru-cache';
import { ADMIN, type Author, COMMAND_LINE, type Role } from './roles';

/** How long a revoked key may go on working. */
const TRUSTED_FOR_MS = 1_000;
const KEY_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._'@-]{0,99}$/u;
const KEY = /^sb_[\w-]{43}$/;

export interface KeyListing {
  name: string;
  role: string;
  createdAt: string;
  revokedAt: string | null;
}

export const newKey = (): string => `sb_${randomBytes(32).toString('base64url')}`;

/** A key is 256 random bits, so a slow hash would add nothing. */
const hashOf = (key: string): string => hash('sha256', key);

const isNamed = (name: string) => (key: { name: string }) => key.name.toLowerCase() === name.toLowerCase();

/** Named keys, stored only as hashes. */
export class Keys {
  private readonly adminHash?: string;
  private readonly holders = new LRUCache<string, Promise<Author | undefined>>({
    max: 10_000,
    ttl: TRUSTED_FOR_MS,
  });

  constructor(
    private readonly database: Database,
    adminKey?: string,
  ) {
    this.adminHash = adminKey && hashOf(adminKey);
  }

  async holderOf(key: string): Promise<Author | undefined> {
    const keyHash = hashOf(key);
    if (keyHash === this.adminHash) return ADMIN;
    if (!KEY.test(key)) return undefined;
    const holder = this.holders.get(keyHash) ?? this.lookUp(keyHash);
    if (!this.holders.has(keyHash)) this.holders.set(keyHash, holder);
    return holder;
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
    return key;
  }

  async list(): Promise<KeyListing[]> {
    const keys = await this.database.prisma.apiKey.findMany({ orderBy: { name: 'asc' } });
    return keys.map((key) => ({
      name: key.name,
      role: key.role,
      createdAt: key.created_at.toISOString(),
      revokedAt: key.revoked_at?.toISOString() ?? null,
    }));
  }

  async revoke(name: string): Promise<void> {
    const { apiKey } = this.database.prisma;
    if (isNamed(name)(ADMIN)) {
      throw Refusal.forbidden(
        'To replace the admin key, change SCOREBOOK_ADMIN_KEY or delete admin.key in the data folder, and restart.',
      );
    }
    const key = (await this.list()).find(isNamed(name));
    if (!key) throw Refusal.notFound(`No key is named ${name}.`);
    await apiKey.updateMany({
      where: { name: key.name, revoked_at: null },
      data: { revoked_at: new Date() },
    });
  }

  private async lookUp(keyHash: string): Promise<Author | undefined> {
    const key = await this.database.prisma.apiKey.findUnique({ where: { hash: keyHash, revoked_at: null } });
    return key ? { name: key.name, role: key.role as Role } : undefined;
  }
}
