import { LRUCache } from 'lru-cache';
import type { KnownStream } from '../aggregate';

/** A stream's state takes about as much memory as its events, and twenty more. */
const STREAM_OVERHEAD = 20;

/** What the writer knows from its last commits. It holds only while no other process writes. */
export class Cache {
  readonly streams = new LRUCache<string, KnownStream>({
    // About 3,000 frames and games in play.
    maxSize: 180_000,
    sizeCalculation: ({ stream }) => STREAM_OVERHEAD + stream.version,
  });
  readonly memos = new LRUCache<string, object>({ max: 20_000 });

  clear(): void {
    this.streams.clear();
    this.memos.clear();
  }
}
