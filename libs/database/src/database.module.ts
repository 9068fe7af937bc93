import { type DynamicModule, Module } from '@nestjs/common';
import { Database } from './database';

@Module({})
export class DatabaseModule {
  /** Whoever opened the database closes it, since it has to outlast every module. */
  static forRoot(database: Database): DynamicModule {
    const providers = [{ provide: Database, useValue: database }];
    return { module: DatabaseModule, global: true, providers, exports: [Database] };
  }
}
