import type { Type } from '@nestjs/common';
import type { InputClass } from '@scorebook/fields';
import type { Aggregate } from './aggregate';
import type { CommandType, Handler } from './commands/command';
import type { Projection } from './projections/projection';

export interface AboutQuery {
  /** Its path parameters are fields of the query. */
  route: string;
  summary: string;
  answer: Type;
  /** Whether public read opens it. */
  audience: 'anyone-who-reads-scores' | 'key-holders';
}

export type QueryType = InputClass & { about: AboutQuery };

/** An aggregate and the tables that follow it. */
export interface Model<State = unknown> {
  aggregate: Aggregate<State>;
  projections: Projection<State>[];
}

/** Everything that a sport, or the players, brings. Routes, batches, OpenAPI and the program all start from here. */
export interface Area {
  name: string;
  models: Model[];
  commands: { handler: Type<Handler>; answer: Type; types: CommandType[] }[];
  queries: { handler: Type; types: QueryType[] }[];
  /** For scoreboards and replays: the aggregate that is played live, and the queries that show one by its `id`. */
  live?: { aggregate: Aggregate; show: QueryType; replay: QueryType };
}
