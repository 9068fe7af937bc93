import { LRUCache } from 'lru-cache';
import type { KnownStream } from '../aggregate';
import type { Row } from '../projections/projection';

/** A stream's state takes about as much memory as its events, and twenty more. */
const STREAM_OVERHEAD = 20;

/** What the writer knows from its last commits. It holds only while no other process writes. */
export class Cache {
  readonly streams = new LRUCache<string, KnownStream>({
    // About 3,000 frames and games in play, and their players.
    maxSize: 220_000,
    sizeCalculation: ({ stream }) => STREAM_OVERHEAD + stream.version,
  });

  /** What look-ups found in the tables beside the log. */
  readonly rows = new LRUCache<string, Row[]>({ max: 30_000 });

  /** `rows` has seen writes that are not committed, or rests on a guess. */
  isAhead = false;

  forgetUncommitted(): void {
    if (this.isAhead) this.rows.clear();
    this.isAhead = false;
  }

  clear(): void {
    this.streams.clear();
    this.rows.clear();
  }
}
