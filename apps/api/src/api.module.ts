import { type DynamicModule, Module } from '@nestjs/common';
import { Keys } from '@scorebook/access';
import type { Database } from '@scorebook/database';
import { type Area, EventStoreModule } from '@scorebook/event-store';
import type { Settings } from '@scorebook/settings';
import { Door } from './access/door';
import { ApiDescription, DocsRoutes } from './pages/docs-routes';
import { WebAppRoutes } from './pages/web-app-routes';
import { BatchRoute } from './routes/batch-route';
import { commandRoutes } from './routes/command-routes';
import { queryRoutes } from './routes/query-routes';
import { StatusRoutes } from './routes/status-routes';
import { OpenStreams } from './streams/open-streams';
import { Scoreboards } from './streams/scoreboards';
import { StreamRoutes } from './streams/stream-routes';

export interface Installation {
  areas: readonly Area[];
  database: Database;
  settings: Settings;
  adminKey: string;
}

@Module({})
export class ApiModule {
  static of({ areas, database, settings, adminKey }: Installation): DynamicModule {
    return {
      module: ApiModule,
      imports: [EventStoreModule.of(areas, database, settings)],
      controllers: [
        ...areas.flatMap((area) => [...commandRoutes(area), ...queryRoutes(area)]),
        StreamRoutes,
        BatchRoute,
        StatusRoutes,
        DocsRoutes,
        WebAppRoutes,
      ],
      providers: [
        { provide: Keys, useValue: new Keys(database, adminKey) },
        ApiDescription,
        Door,
        OpenStreams,
        Scoreboards,
      ],
    };
  }
}
