import { type DynamicModule, Module } from '@nestjs/common';
import { AccessModule } from '@scorebook/access';
import { BackupsModule } from '@scorebook/backups';
import { BowlingModule } from '@scorebook/bowling';
import { CompetitionsModule } from '@scorebook/competitions';
import { ContestsModule, ResultsModule, SeasonsModule } from '@scorebook/contests';
import { type Database, DatabaseModule } from '@scorebook/database';
import { EventStoreModule, type Progress } from '@scorebook/event-store';
import { PlayersModule } from '@scorebook/players';
import { ReportsModule } from '@scorebook/reports';
import { type Settings, SettingsModule } from '@scorebook/settings';
import { SnookerModule } from '@scorebook/snooker';
import { WebhooksModule } from '@scorebook/webhooks';

export interface Installation {
  settings: Settings;
  database: Database;
  adminKey?: string;
  /** Told how the refilling of tables goes, on the first start after an upgrade. */
  upgradeProgress?: Progress;
}

/** What Scorebook is made of, for the server and the program alike. */
@Module({})
export class RecordBookModule {
  static forRoot({ settings, database, adminKey, upgradeProgress }: Installation): DynamicModule {
    return {
      module: RecordBookModule,
      imports: [
        SettingsModule.forRoot(settings),
        DatabaseModule.forRoot(database),
        AccessModule.forRoot(adminKey),
        EventStoreModule.forRoot(upgradeProgress),
        ContestsModule.forRoot(),
        ResultsModule.forRoot(),
        SnookerModule,
        BowlingModule,
        PlayersModule,
        SeasonsModule,
        CompetitionsModule,
        ReportsModule,
        WebhooksModule,
        BackupsModule,
      ],
    };
  }
}
