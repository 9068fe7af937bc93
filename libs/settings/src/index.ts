export * from './calendar';
export * from './settings';
export * from './settings.module';
