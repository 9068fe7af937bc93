import { type DynamicModule, Module, type OnApplicationShutdown } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { Writer } from '@scorebook/event-store';
import { PlayersModule } from '@scorebook/players';
import { type Installation, RecordBookModule } from '@scorebook/record-book';
import { Settings } from '@scorebook/settings';
import type { DestinationStream } from 'pino';
import { Admission } from './access/admission';
import { KeysController } from './access/keys.controller';
import { CommandsController } from './commands/commands.controller';
import { LOG, createLog } from './log';
import { ApiDescription, DocsController } from './pages/docs.controller';
import { Previews } from './pages/previews';
import { WebAppController } from './pages/web-app.controller';
import { ProblemFilter } from './problem.filter';
import { StatusController } from './status/status.controller';
import { OpenStreams } from './streams/open-streams';
import { Scoreboards } from './streams/scoreboards';
import { StreamsController } from './streams/streams.controller';
import { Topics } from './streams/topics';

@Module({
  controllers: [
    CommandsController,
    KeysController,
    StreamsController,
    StatusController,
    DocsController,
    WebAppController,
  ],
  providers: [
    Admission,
    ApiDescription,
    OpenStreams,
    Previews,
    Scoreboards,
    Topics,
    ProblemFilter,
    { provide: APP_FILTER, useExisting: ProblemFilter },
  ],
})
export class ApiModule implements OnApplicationShutdown {
  /** The log goes to standard error, or to `logTo`. */
  static forRoot(installation: Installation, logTo?: DestinationStream): DynamicModule {
    const useFactory = ({ logLevel }: Settings) => createLog(logLevel, logTo);
    return {
      module: ApiModule,
      imports: [RecordBookModule.forRoot(installation), PlayersModule],
      providers: [{ provide: LOG, inject: [Settings], useFactory }],
    };
  }

  constructor(private readonly writer: Writer) {}

  onApplicationShutdown(): Promise<void> {
    return this.writer.finish();
  }
}
