import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '@scorebook/database';
import { sha256, signWith } from './cryptography';
import { GrowingTree, signCheckpoint, wholeSpansIn } from './domain';
import { type Signed, type Standing, readStanding, replaceSigned } from './last-signed';
import { keyOf, verifierFor } from './signing-key';
import { grow, inconsistent, readSubtrees, store } from './stored-tree';

const LOOK_EVERY_MS = 1_000;
/** A request has at most about so many events to hash, and those of the last second. */
const MOST_BEHIND = 256;

/** Signs the log's tree, each time as an extension of the last. It takes no lock, and no command waits for it. */
@Injectable()
export class Signer implements OnModuleDestroy {
  private readonly stopping = new AbortController();
  private inHand: Promise<unknown> = Promise.resolve();
  private next?: Promise<Signed>;

  constructor(private readonly database: Database) {}

  /** Covers all that was committed before the call. Those who ask while one is being made share the next. */
  current(): Promise<Signed> {
    if (this.next) return this.next;
    this.next = this.inHand.then(() => {
      this.next = undefined;
      return this.sign();
    });
    this.inHand = this.next.catch(() => undefined);
    return this.next;
  }

  /** One of at least this size, if the log is so long. It signs only if the last is too short. */
  async covering(size: number): Promise<Signed> {
    const { signed } = await this.standing();
    return signed && signed.size >= size ? signed : this.current();
  }

  /** Once anyone has asked for a checkpoint, follows the writer. A failure is met again by the next to ask. */
  async keepUp(): Promise<void> {
    const { signal } = this.stopping;
    const catchUp = async () => {
      const { signed, size } = await readStanding(this.database.pool);
      if (signed && size - signed.size >= MOST_BEHIND) await this.current();
    };
    while (await sleep(LOOK_EVERY_MS, true, { signal, ref: false }).catch(() => false))
      await catchUp().catch(() => undefined);
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  /** With the tree that was last signed, which the log must still extend. */
  private async standing(): Promise<Standing & { tree: GrowingTree }> {
    const { pool } = this.database;
    const standing = await readStanding(pool);
    const { signed, hashThere } = standing;
    // The chain makes an event's hash depend on all before it, so one event tells whether the log was rewritten.
    if (signed?.size && hashThere !== signed.event_hash) throw inconsistent();
    const tree = new GrowingTree(
      sha256,
      await readSubtrees(pool, wholeSpansIn({ start: 0, leaves: signed?.size ?? 0 })),
    );
    if (signed && tree.root !== signed.root) throw inconsistent();
    return { tree, ...standing };
  }

  private async sign(): Promise<Signed> {
    const { pool } = this.database;
    const { signed, tree, size, hash } = await this.standing();
    if (signed?.size === size) return signed;

    for await (const subtrees of grow(pool, tree, size)) {
      this.stopping.signal.throwIfAborted();
      await store(pool, subtrees);
    }
    const key = await keyOf(pool);
    const note = signCheckpoint(tree, verifierFor(key), (message) => signWith(key, message));
    const next = { size, root: tree.root, event_hash: hash, note };
    // Nobody sees a signature until it is stored as the last.
    return (await replaceSigned(pool, signed, next, key.origin)) ? next : this.sign();
  }
}
