import { constants } from 'node:os';
import type { Type } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { COMMAND_LINE } from '@scorebook/access';
import { Database } from '@scorebook/database';
import { Command, CommandTypes, type ReceiptView } from '@scorebook/event-store';
import { type InputClass, fromText, parseInput } from '@scorebook/fields';
import { RecordBookModule, closingOnFailure } from '@scorebook/record-book';
import { LIMITS } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { withProgressBar } from './output/progress-bar';

export const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** What a subcommand works with. It goes straight to the database, so it needs no server. */
export interface RecordBook {
  settings: Settings;
  database: Database;
  /** Any provider of the libraries' modules. */
  get: <T>(provider: Type<T>) => T;
  /** Sends a command, by its name. */
  send: <Answer extends ReceiptView>(name: string, body: unknown) => Promise<Answer>;
  /** Asks a query whose fields are text, as flags are. */
  ask: <Answer>(type: InputClass, fields: object) => Promise<Answer>;
  /** Every page of a list. */
  askAll: <Item>(type: InputClass, fields: object) => Promise<Item[]>;
}

/** Makes an empty record book where there is none, unless one `mustExist`. */
export async function withRecordBook<T>(
  use: (book: RecordBook) => Promise<T>,
  { mustExist = false } = {},
): Promise<T> {
  let database: Database | undefined;
  // Whatever is in hand is a transaction, which either commits whole or is rolled back.
  const abandon = (signal: NodeJS.Signals) =>
    void database?.abandon().finally(() => process.exit(128 + constants.signals[signal]));
  const onOpen = (opened: Database) => {
    database = opened;
    for (const signal of ENDING_SIGNALS) process.once(signal, abandon);
  };
  const app = await withProgressBar(({ show }) =>
    closingOnFailure({ mustExist, onOpen, upgradeProgress: show }, (installation) =>
      NestFactory.createApplicationContext(RecordBookModule.forRoot(installation), {
        logger: false,
        abortOnError: false,
      }),
    ),
  );
  try {
    const ask: RecordBook['ask'] = (type, fields) =>
      app.get(QueryBus).execute(parseInput(type, fromText(type, fields)));
    return await use({
      settings: app.get(Settings),
      database: app.get(Database),
      get: (provider) => app.get(provider),
      send: (name, body) =>
        app
          .get(CommandBus)
          .execute<object, never>(Command.from(app.get(CommandTypes).named(name), body, COMMAND_LINE)),
      ask,
      askAll: (type, fields) =>
        allPages((cursor) => ask(type, { ...fields, cursor, limit: LIMITS.itemsInPage })),
    });
  } finally {
    await app.close();
    for (const signal of ENDING_SIGNALS) process.off(signal, abandon);
  }
}

async function allPages<Item>(
  read: (cursor?: string) => Promise<{ items: Item[]; next: string | null }>,
): Promise<Item[]> {
  const all: Item[] = [];
  for (let page = await read(); ; page = await read(page.next)) {
    all.push(...page.items);
    if (page.next === null) return all;
  }
}
