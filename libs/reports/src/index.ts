export { GetPlayer } from './queries/profile';
export * from './queries/report.queries';
export * from './queries/report.view';
export * from './reports.module';
export * from './sheets/bowler-files';
export * from './sheets/report-sheets';
export * from './sql/read-only-query';
export * from './sql/reader-role';
