import { type DynamicModule, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Database } from '@scorebook/database';
import { ApiKeyGuard } from './api-key.guard';
import { Keys } from './keys';

@Module({})
export class AccessModule {
  static forRoot(adminKey?: string): DynamicModule {
    return {
      module: AccessModule,
      global: true,
      providers: [
        {
          provide: Keys,
          inject: [Database],
          useFactory: (database: Database) => new Keys(database, adminKey),
        },
        { provide: APP_GUARD, useClass: ApiKeyGuard },
      ],
      exports: [Keys],
    };
  }
}
