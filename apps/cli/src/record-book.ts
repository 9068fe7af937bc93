import { constants } from 'node:os';
import { NestFactory } from '@nestjs/core';
import { QueryBus } from '@nestjs/cqrs';
import { Database } from '@scorebook/database';
import { Catalog, Dispatcher, EventLog, EventStoreModule, type QueryType } from '@scorebook/event-store';
import { fromText, parseInput } from '@scorebook/fields';
import { Settings } from '@scorebook/settings';
import { AREAS } from './areas';

export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What a subcommand works with. It goes straight to the database, so it needs no server. */
export interface RecordBook {
  settings: Settings;
  database: Database;
  catalog: Catalog;
  dispatcher: Dispatcher;
  log: EventLog;
  ask<Answer>(type: QueryType, fields: object): Promise<Answer>;
}

export async function withRecordBook<T>(use: (book: RecordBook) => Promise<T>): Promise<T> {
  const settings = new Settings();
  const database = await Database.open(settings);
  // Whatever is in hand is a transaction, which either commits whole or is rolled back.
  for (const signal of ENDING_SIGNALS)
    process.once(
      signal,
      () => void database.abandon().finally(() => process.exit(128 + constants.signals[signal])),
    );
  try {
    const app = await NestFactory.createApplicationContext(EventStoreModule.of(AREAS, database, settings), {
      logger: false,
      abortOnError: false,
    });
    return await use({
      settings,
      database,
      catalog: app.get(Catalog),
      dispatcher: app.get(Dispatcher),
      log: app.get(EventLog),
      ask: (type, fields) => app.get(QueryBus).execute(parseInput(type, fromText(type, fields))),
    });
  } finally {
    await database.close();
  }
}
