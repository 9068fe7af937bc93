export * from './bytes';
export * from './checkpoint';
export * from './proof';
export * from './tree';
export * from './witness';
