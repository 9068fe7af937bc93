import { Module } from '@nestjs/common';
import { BackupsController } from './backups.controller';
import { DailyBackup } from './daily-backup';
import { VerifyController } from './verify.controller';

@Module({ controllers: [BackupsController, VerifyController], providers: [DailyBackup] })
export class BackupsModule {}
