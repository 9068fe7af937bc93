import { hash, randomBytes } from 'node:crypto';
import type { Database } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import { KeyHolders } from './key-holders';
import type { KeyView } from './key.view';
import { ADMIN, type Author, COMMAND_LINE, type Role } from './roles';

const KEY_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._'@-]{0,99}$/u;
const MEMBERS_KEY_NAME = /^member-\d+$/;
const KEY = /^sb_[\w-]{43}$/;

export const newKey = (): string => `sb_${randomBytes(32).toString('base64url')}`;

/** A key is 256 random bits, so a slow hash would add nothing. */
export const hashOfKey = (key: string): string => hash('sha256', key);

const isNamed = (name: string) => (key: { name: string }) => key.name.toLowerCase() === name.toLowerCase();

function keyNamed(name: string, keys: KeyView[]): KeyView {
  const key = keys.find(isNamed(name));
  if (!key) throw Refusal.notFound(`No key is named ${name}.`);
  return key;
}

/** Named keys, stored only as hashes. */
export class Keys {
  private readonly adminHash?: string;
  private readonly club: KeyHolders;
  /** Apart, so that a scorer never waits for hundreds of these to be read. */
  private readonly members: KeyHolders;

  constructor(
    private readonly database: Database,
    adminKey?: string,
  ) {
    this.adminHash = adminKey && hashOfKey(adminKey);
    this.club = new KeyHolders(database, ['viewer', 'scorer', 'admin']);
    this.members = new KeyHolders(database, ['member']);
  }

  async holderOf(key: string): Promise<Author | undefined> {
    const known = await this.knownHolderOf(key);
    if (known || !KEY.test(key)) return known;
    return (await this.club.find(hashOfKey(key))) ?? this.members.find(hashOfKey(key));
  }

  /** May miss a key made in the last second, but costs no query of its own. */
  async knownHolderOf(key: string): Promise<Author | undefined> {
    const keyHash = hashOfKey(key);
    if (keyHash === this.adminHash) return ADMIN;
    if (!KEY.test(key)) return undefined;
    return (await this.club.known(keyHash)) ?? this.members.known(keyHash);
  }

  async create(name: string, role: Exclude<Role, 'member'>): Promise<string> {
    if (!KEY_NAME.test(name) || name !== name.trim()) {
      throw Refusal.malformed({
        field: 'name',
        message: "A key's name is 1 to 100 letters, digits, spaces and . _ ' @ -, like table-3.",
      });
    }
    const taken = [ADMIN, COMMAND_LINE, ...(await this.list())].some(isNamed(name));
    const key = newKey();
    const data = { name, role, hash: hashOfKey(key), created_at: new Date() };
    if (taken || (await this.database.prisma.apiKey.createMany({ data, skipDuplicates: true })).count === 0) {
      throw Refusal.alreadyExists(
        `The name ${name} is taken. Events name their key, so a name is never used twice, even after revoking.`,
      );
    }
    this.forget();
    return key;
  }

  async list(): Promise<KeyView[]> {
    const keys = await this.database.prisma.apiKey.findMany({ orderBy: { name: 'asc' } });
    const members = await this.membersNamed(keys.map(({ name }) => name));
    return keys.map((key) => ({
      name: key.name,
      role: key.role as Role,
      ...members.get(key.name),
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
    this.forget();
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
    this.forget();
    return keys.map((key) => Object.assign(key, { paused: false }));
  }

  /** For each of these keys that is a member's: who that is now. */
  async membersNamed(names: string[]): Promise<Map<string, { player: string; playerId: string }>> {
    const wanted = [...new Set(names)].filter((name) => MEMBERS_KEY_NAME.test(name));
    // Those who follow the feed cost no query for a stroke or a roll.
    if (wanted.length === 0) return new Map();
    const { rows } = await this.database.pool.query<Record<'key' | 'player' | 'playerId', string>>(
      `SELECT k.name AS key, p.name AS player, p.id AS "playerId"
       FROM internal.api_keys k JOIN projection.current_players p ON p.recorded_id = k.player_id WHERE k.name = ANY ($1)`,
      [wanted],
    );
    return new Map(rows.map(({ key, ...member }) => [key, member]));
  }

  /** After a change, so that this process does not go on trusting what it has read. */
  forget(): void {
    this.club.forget();
    this.members.forget();
  }
}
