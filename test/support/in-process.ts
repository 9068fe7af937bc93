import type { ModuleMetadata } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Test } from '@nestjs/testing';
import { Database } from '@scorebook/database';
import { Registry } from '@scorebook/event-store';
import { RecordBookModule } from '@scorebook/record-book';
import { Settings } from '@scorebook/settings';

/** The record book as a Nest module in this process, with any modules and providers of the test's own. */
export async function openRecordBook(url: string, { imports = [], providers }: ModuleMetadata = {}) {
  const settings = new Settings({ DATABASE_URL: url });
  const database = await Database.open(settings);
  try {
    const app = await Test.createTestingModule({
      imports: [RecordBookModule.forRoot({ settings, database }), ...imports],
      providers,
    }).compile();
    await app.init();
    const close = () => app.close().then(() => database.close());
    return { app, database, commandBus: app.get(CommandBus), queryBus: app.get(QueryBus), close };
  } catch (error) {
    await database.close();
    throw error;
  }
}

export async function registryOf(url: string): Promise<Registry> {
  const { app, close } = await openRecordBook(url);
  await close();
  return app.get(Registry);
}
