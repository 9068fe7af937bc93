import { type DynamicModule, Module } from '@nestjs/common';
import { AccessModule } from '@scorebook/access';
import { BackupsModule } from '@scorebook/backups';
import { BowlingModule } from '@scorebook/bowling';
import { CompetitionsModule, LeagueSheetsModule } from '@scorebook/competitions';
import { ContestsModule, ResultsModule, SeasonsModule } from '@scorebook/contests';
import { Database } from '@scorebook/database';
import { EventStoreModule, type Progress } from '@scorebook/event-store';
import { PlayersModule } from '@scorebook/players';
import { ProofsModule } from '@scorebook/proofs';
import { ReportsModule } from '@scorebook/reports';
import { Settings } from '@scorebook/settings';
import { SnookerModule } from '@scorebook/snooker';
import { WebhooksModule } from '@scorebook/webhooks';

export interface Installation {
  /** Instead of the process's own. */
  environment?: NodeJS.ProcessEnv;
  /** A query that the database leaves unanswered for so long counts as an outage. */
  readTimeoutMs?: number;
  /** Refuses a place that holds no record book, instead of making one there. */
  mustExist?: boolean;
  /** Asked for once the database is open, since that makes the data folder. */
  adminKey?: (settings: Settings) => string;
  /** Told before the rest of the start, which may be long and may fail. */
  onOpen?: (database: Database) => void;
  /** Told how the refilling of tables goes, on the first start after an upgrade. */
  upgradeProgress?: Progress;
}

/** What Scorebook is made of, for the server and the program alike. */
@Module({})
export class RecordBookModule {
  static forRoot(installation: Installation): DynamicModule {
    const { environment, readTimeoutMs, mustExist, adminKey, onOpen, upgradeProgress } = installation;
    const open = async (settings: Settings) => {
      const database = await Database.open(settings, readTimeoutMs, { mustExist });
      onOpen?.(database);
      return database;
    };

    return {
      module: RecordBookModule,
      global: true,
      providers: [
        { provide: Settings, useFactory: () => new Settings(environment) },
        { provide: Database, inject: [Settings], useFactory: open },
      ],
      exports: [Settings, Database],
      imports: [
        AccessModule.forRoot(adminKey),
        EventStoreModule.forRoot(upgradeProgress),
        ContestsModule.forRoot(),
        ResultsModule.forRoot(),
        SnookerModule,
        BowlingModule,
        PlayersModule,
        SeasonsModule,
        CompetitionsModule,
        LeagueSheetsModule,
        ReportsModule,
        WebhooksModule,
        BackupsModule,
        ProofsModule,
      ],
    };
  }
}

/** Nest cannot close an application that failed to start, and its database would stay open. */
export async function closingOnFailure<App>(
  installation: Installation,
  start: (installation: Installation) => Promise<App>,
): Promise<App> {
  let database: Database | undefined;
  const onOpen = (opened: Database) => {
    database = opened;
    installation.onOpen?.(opened);
  };
  try {
    return await start({ ...installation, onOpen });
  } catch (error) {
    await database?.close();
    throw error;
  }
}
