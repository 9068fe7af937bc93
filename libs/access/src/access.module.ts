import { type DynamicModule, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Database } from '@scorebook/database';
import { ApiKeyGuard } from './api-key.guard';
import { Keys } from './keys';
import { KeysController } from './keys.controller';

@Module({})
export class AccessModule {
  static forRoot(adminKey?: string): DynamicModule {
    return {
      module: AccessModule,
      global: true,
      controllers: [KeysController],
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
