import { type DynamicModule, Module } from '@nestjs/common';
import { AllPlay, type PlayRule } from './all-play';
import { AuditLogController } from './audit-log/audit-log.controller';
import { AuditLogHandler } from './audit-log/audit-log.query';
import type { ContestKind } from './contest';

@Module({})
export class ContestsModule {
  static forRoot(): DynamicModule {
    return {
      module: ContestsModule,
      global: true,
      controllers: [AuditLogController],
      providers: [AllPlay, AuditLogHandler],
      exports: [AllPlay],
    };
  }

  /** A sport registers its kinds of play; what builds on the sports registers its rules over them. */
  static forFeature({
    kinds = [],
    rules = [],
  }: {
    kinds?: ContestKind[];
    rules?: PlayRule[];
  }): DynamicModule {
    const register = (allPlay: AllPlay) => {
      for (const kind of kinds) allPlay.kinds.set(kind.aggregate, kind);
      return allPlay.rules.push(...rules);
    };
    return {
      module: ContestsModule,
      providers: [{ provide: Symbol('play'), inject: [AllPlay], useFactory: register }],
    };
  }
}
