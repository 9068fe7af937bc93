import { type DynamicModule, Module, type Type } from '@nestjs/common';
import { CommandHandler, CqrsModule, QueryHandler } from '@nestjs/cqrs';
import { Database } from '@scorebook/database';
import { Settings } from '@scorebook/settings';
import type { Area } from './area';
import { Catalog } from './catalog';
import { Dispatcher } from './commands/dispatcher';
import { EventLog } from './log/event-log';
import { Follower } from './log/follower';
import { Writer } from './writer/writer';

@Module({})
export class EventStoreModule {
  static of(areas: readonly Area[], database: Database, settings: Settings): DynamicModule {
    const services = [
      { provide: Database, useValue: database },
      { provide: Settings, useValue: settings },
      { provide: Catalog, useValue: new Catalog(areas) },
      Dispatcher,
      EventLog,
      Follower,
      Writer,
    ];
    const handlers = areas.flatMap(({ commands, queries }) => [
      ...commands.flatMap(({ handler, types }) =>
        types.map((type) => subclassOf(handler, CommandHandler(type))),
      ),
      ...queries.flatMap(({ handler, types }) =>
        types.map((type) => subclassOf(handler, QueryHandler(type))),
      ),
    ]);
    return {
      module: EventStoreModule,
      global: true,
      imports: [CqrsModule.forRoot()],
      providers: [...services, ...handlers],
      exports: services,
    };
  }
}

/** @nestjs/cqrs binds a class to one message, so a shared handler gets a subclass for each. */
function subclassOf(handler: Type<object>, bind: ClassDecorator): Type {
  const subclass = class extends handler {};
  bind(subclass);
  return subclass;
}
