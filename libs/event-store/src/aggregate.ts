/** Something that happened. `type` is in the past tense; `data` holds no player's name. */
export interface Event {
  type: string;
  data: object;
}

/** Where an event stands in the log, and who recorded it when. Times are ISO 8601 in UTC. */
export interface Stamp {
  position: number;
  occurredAt: string;
  recordedAt: string;
  recordedBy: string;
}

/** One kind of stream: a frame, a game, a player. */
export interface Aggregate<State = unknown, E extends Event = Event> {
  /** What a user calls it. */
  noun: string;
  /** The current schema version of each event type. */
  schemaVersions: Record<E['type'], number>;
  /** Applies what was decided. It never judges, so mending a rule cannot rewrite a past result. */
  evolve(state: State | undefined, event: E, stamp: Stamp): State;
  /** Whether further commands are rare, so that the writer need not keep it in memory. */
  isSettled?(state: State): boolean;
  /** Brings an event stored under an older schema version up to the current one. */
  upcast?(event: Event, schemaVersion: number): E;
}

/** An aggregate as it stands after `version` events. */
export interface Stream<State = unknown> {
  id: string;
  version: number;
  state: State;
}

/** A stream of any kind. Ids are unique across all kinds. */
export interface KnownStream {
  aggregate: Aggregate;
  stream: Stream;
}

/** An event that takes back or changes what was recorded of play ends in one of these words. */
export const isCorrection = (type: string): boolean =>
  /(Undone|Corrected|Amended|Replaced|Voided)$/.test(type);
