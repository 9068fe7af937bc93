import type { Type } from '@nestjs/common';
import type { Queryable } from '@scorebook/database';
import type { InputClass } from '@scorebook/fields';
import type { Aggregate, Event, Stream } from './aggregate';
import type { CommandType, Handler } from './commands/command';
import type { Records } from './log/records';
import type { Projection } from './projections/projection';

export interface AboutQuery {
  /** Its path parameters are fields of the query. */
  route: string;
  summary: string;
  answer: Type;
  /** Whether public read opens it. */
  audience: 'anyone-who-reads-scores' | 'key-holders';
  /** The media types that it can give instead of JSON. */
  downloads?: string[];
}

export type QueryType = InputClass & { about: AboutQuery };

/** An aggregate, the tables that follow it, and its events in plain words. */
export interface Model<State = unknown, E extends Event = Event> {
  aggregate: Aggregate<State, E>;
  projections: Projection<State>[];
  tell(event: E, after: Stream<State>, records: Records): Promise<Telling>;
}

export interface Telling {
  /** Who it is about, like `Ann v Bob`. */
  subject: string;
  text: string;
  /** It changes what was recorded before. */
  mends?: boolean;
}

export type Teller<State, E extends Event> = Model<State, E>['tell'];

/** Everything that a sport, or the players, brings. Routes, batches, OpenAPI and the program all start from here. */
export interface Area {
  name: string;
  models: Model[];
  commands: { handler: Type<Handler>; answer: Type; types: CommandType[] }[];
  queries: { handler: Type<object>; types: QueryType[] }[];
  /** For scoreboards and replays: the aggregate that is played live, and the queries that show one by its `id`. */
  live?: { aggregate: Aggregate; show: QueryType; replay: QueryType };
  /** Checks the primary data that it keeps beside the log, and names the first fault. */
  findFault?(sql: Queryable): Promise<string | undefined>;
}
