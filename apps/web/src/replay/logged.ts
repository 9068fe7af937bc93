import { get } from '../api/queries';
import type { Schemas } from '../api/types';

type Stamp = Pick<Schemas['EventView'], 'position' | 'occurredAt' | 'recordedAt' | 'recordedBy'>;

/** A frame or game as its sport's rules hold it, for what its view leaves out. The log needs a key. */
export async function logged<State>(
  aggregate: { evolve(state: State | undefined, event: never, stamp: Stamp): State },
  { id, version }: { id: string; version: number },
): Promise<{ version: number; state: State }> {
  let state: State | undefined;
  for (let after = 0; ;) {
    const { items } = await get('/v1/events', { query: { stream: id, after, limit: 1000 } });
    if (items.length === 0) throw new Error('The log no longer holds that version. Reload the page.');
    for (const event of items) {
      const { position, occurredAt, recordedAt, recordedBy } = event;
      state = aggregate.evolve(state, event as never, { position, occurredAt, recordedAt, recordedBy });
      if (event.version === version) return { version, state };
      after = position;
    }
  }
}
