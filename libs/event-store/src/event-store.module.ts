import { type DynamicModule, Module } from '@nestjs/common';
import { DiscoveryModule } from '@nestjs/core';
import { CqrsModule } from '@nestjs/cqrs';
import { Batches } from './commands/batches';
import { CommandTypes } from './commands/command-types';
import { EventStore } from './commands/event-store';
import type { Feature } from './feature';
import { EventLog } from './log/event-log';
import { Follower } from './log/follower';
import { AuditController } from './queries/audit.controller';
import { GetCheckpointHandler, ListEventsHandler } from './queries/feed.query';
import { Registry } from './registry';
import type { Progress } from './upkeep/progress';
import { UPGRADE_PROGRESS, Upkeep } from './upkeep/upkeep';
import { Writer } from './writer/writer';

const SERVICES = [Batches, CommandTypes, EventLog, EventStore, Follower, Registry, Upkeep, Writer];

@Module({})
export class EventStoreModule {
  /** `upgradeProgress` is told how the refilling of tables goes, when a start calls for it. */
  static forRoot(upgradeProgress: Progress = () => undefined): DynamicModule {
    return {
      module: EventStoreModule,
      global: true,
      imports: [CqrsModule.forRoot(), DiscoveryModule],
      controllers: [AuditController],
      providers: [
        ...SERVICES,
        { provide: UPGRADE_PROGRESS, useValue: upgradeProgress },
        GetCheckpointHandler,
        ListEventsHandler,
      ],
      exports: SERVICES,
    };
  }

  static forFeature(feature: Feature): DynamicModule {
    const register = (registry: Registry) => {
      registry.register(feature);
      return feature;
    };
    return {
      module: EventStoreModule,
      providers: [{ provide: Symbol('feature'), inject: [Registry], useFactory: register }],
    };
  }
}
