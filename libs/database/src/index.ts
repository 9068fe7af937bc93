export * from './connection';
export * from './database';
export type * from './generated/models';
export * from './outage';
export * from './rows';
