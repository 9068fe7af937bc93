import type { Database } from '@scorebook/database';
import type { Author, Role } from './roles';

/** How long a revoked key may go on working. */
const TRUSTED_FOR_MS = 1_000;

/** Some of the keys in use, by their hashes, as they were when last read. */
export class KeyHolders {
  private holders = new Map<string, Author>();
  private reading?: { startedAt: number; done: Promise<void> };

  constructor(
    private readonly database: Database,
    private readonly roles: Role[],
  ) {}

  /** May miss a key made in the last second, but costs at most a query a second, however many ask. */
  async known(hash: string): Promise<Author | undefined> {
    if (!this.reading || performance.now() - this.reading.startedAt > TRUSTED_FOR_MS)
      this.reading = { startedAt: performance.now(), done: this.read() };
    await this.reading.done;
    return this.holders.get(hash);
  }

  /** Asks the database for a key that may have been made since. */
  async find(hash: string): Promise<Author | undefined> {
    await this.read(hash);
    return this.holders.get(hash);
  }

  forget(): void {
    this.reading = undefined;
  }

  private async read(hash?: string): Promise<void> {
    const keys = await this.database.prisma.apiKey.findMany({
      select: { hash: true, name: true, role: true, player_id: true },
      where: { hash, role: { in: this.roles }, revoked_at: null, paused_at: null },
    });
    if (hash === undefined) this.holders = new Map();
    for (const key of keys)
      this.holders.set(key.hash, {
        name: key.name,
        role: key.role as Role,
        playerId: key.player_id ?? undefined,
      });
  }
}
