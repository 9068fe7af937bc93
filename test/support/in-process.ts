import type { ModuleMetadata } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Test } from '@nestjs/testing';
import { Database } from '@scorebook/database';
import { Registry } from '@scorebook/event-store';
import { RecordBookModule, closingOnFailure } from '@scorebook/record-book';

/** The record book as a Nest module in this process, with any modules and providers of the test's own. */
export async function openRecordBook(url: string, { imports = [], providers }: ModuleMetadata = {}) {
  const app = await closingOnFailure({ environment: { DATABASE_URL: url } }, async (installation) => {
    const module = Test.createTestingModule({
      imports: [RecordBookModule.forRoot(installation), ...imports],
      providers,
    });
    return (await module.compile()).init();
  });
  const [database, commandBus, queryBus] = [app.get(Database), app.get(CommandBus), app.get(QueryBus)];
  return { app, database, commandBus, queryBus, close: () => app.close() };
}

export async function registryOf(url: string): Promise<Registry> {
  const { app, close } = await openRecordBook(url);
  await close();
  return app.get(Registry);
}
