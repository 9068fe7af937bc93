import { type DynamicModule, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Database } from '@scorebook/database';
import { Settings } from '@scorebook/settings';
import { ApiKeyGuard } from './api-key.guard';
import { Keys } from './keys';

@Module({})
export class AccessModule {
  static forRoot(adminKey?: (settings: Settings) => string): DynamicModule {
    return {
      module: AccessModule,
      global: true,
      providers: [
        {
          provide: Keys,
          inject: [Database, Settings],
          useFactory: (database: Database, settings: Settings) => new Keys(database, adminKey?.(settings)),
        },
        { provide: APP_GUARD, useClass: ApiKeyGuard },
      ],
      exports: [Keys],
    };
  }
}
