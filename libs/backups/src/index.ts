export * from './backups.module';
export * from './daily-backup';
