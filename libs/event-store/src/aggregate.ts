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

/** What the rest of Scorebook needs to know of a type of event. */
export interface EventTraits {
  /** Of its schema; 1 until that changes. */
  version?: number;
  /** A stroke or a roll. While play goes on, it changes no key, and only the tables that follow steps. */
  step?: true;
  /** It takes back or changes what was recorded before: always, when it has a reason, or unless it begins its stream. */
  corrects?: true | 'with a reason' | 'after the first';
  /** The fields, at any depth, that hold what someone typed, and so might hold a name. */
  freeText?: readonly string[];
}

/** One kind of stream: a frame, a game, a player. */
export interface Aggregate<State = unknown, E extends Event = Event> {
  /** What a user calls it. */
  noun: string;
  events: Record<E['type'], EventTraits>;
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

export const isSettled = ({ aggregate, stream }: KnownStream): boolean =>
  aggregate.isSettled?.(stream.state) ?? false;
