import { type DynamicModule, Module } from '@nestjs/common';
import { type Installation, RecordBookModule } from '@scorebook/record-book';
import { Admission } from './access/admission';
import { CommandsController } from './commands/commands.controller';
import { ApiDescription, DocsController } from './pages/docs.controller';
import { WebAppController } from './pages/web-app.controller';
import { StatusController } from './status/status.controller';
import { OpenStreams } from './streams/open-streams';
import { Scoreboards } from './streams/scoreboards';
import { StreamsController } from './streams/streams.controller';
import { Topics } from './streams/topics';

@Module({
  controllers: [CommandsController, StreamsController, StatusController, DocsController, WebAppController],
  providers: [Admission, ApiDescription, OpenStreams, Scoreboards, Topics],
})
export class ApiModule {
  static forRoot(installation: Installation): DynamicModule {
    return { module: ApiModule, imports: [RecordBookModule.forRoot(installation)] };
  }
}
