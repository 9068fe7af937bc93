import type { Queryable } from '@scorebook/database';
import type { EventTraits } from '../aggregate';
import type { LogEntry } from './chain';
import { SHOWN_EVENTS } from './reading';

/** What someone typed, in a field that its type of event declares. */
export interface FreeText {
  position: number;
  streamId: string;
  /** The event's. */
  type: string;
  /** Within the event's data, like `copied.entrants.2.name`. */
  path: string;
  field: string;
  text: string;
  /** The object that has the field. */
  holder: Record<string, unknown>;
}

/** What is shown in place of a text. The path `*.reason` is that field at any depth. */
export interface StandIn {
  position: number;
  path: string;
  text: string;
}

interface Traits {
  eventTypes: string[];
  traitsOf(eventType: string): EventTraits;
}

/** Some events by their positions, or all from after one position up to another. */
type Stretch = { at: readonly number[] } | { after: number; upTo: number };

/** As they are shown now, in the order of the log. */
export async function readFreeTexts(sql: Queryable, traits: Traits, stretch: Stretch): Promise<FreeText[]> {
  const fieldsOf = (type: string) => traits.traitsOf(type).freeText ?? [];
  const types = traits.eventTypes.filter((type) => fieldsOf(type).length > 0);
  const hasText = `"(${[...new Set(types.flatMap(fieldsOf))].join('|')})":"`;
  const [within, bounds] =
    'at' in stretch
      ? ['position = ANY ($3)', [stretch.at]]
      : ['position > $3 AND position <= $4', [stretch.after, stretch.upTo]];
  const { rows } = await sql.query<Pick<LogEntry, 'position' | 'stream_id' | 'type' | 'data'>>(
    `SELECT position, stream_id, type, data FROM ${SHOWN_EVENTS}
     WHERE type = ANY ($1) AND data::text ~ $2 AND ${within} ORDER BY position`,
    [types, hasText, ...bounds],
  );
  return rows.flatMap(({ position, stream_id: streamId, type, data }) =>
    textsIn(data)
      .filter(({ field }) => fieldsOf(type).includes(field))
      .map((text) => ({ position, streamId, type, ...text })),
  );
}

/** Every string in an event's data. */
export function textsIn(data: object, above = ''): Omit<FreeText, 'position' | 'streamId' | 'type'>[] {
  const holder = data as FreeText['holder'];
  return Object.entries(holder).flatMap(([field, value]) => {
    if (typeof value === 'string') return { path: above + field, field, text: value, holder };
    return typeof value === 'object' && value !== null ? textsIn(value, `${above}${field}.`) : [];
  });
}

/** Of two stand-ins for one text, the later holds. */
export function withStandIns(data: object, standIns: readonly StandIn[]): object {
  const shown = structuredClone(data);
  for (const { path, field, holder } of textsIn(shown)) {
    const standIn = standIns.findLast((each) => each.path === path || each.path === `*.${field}`);
    if (standIn) holder[field] = standIn.text;
  }
  return shown;
}
