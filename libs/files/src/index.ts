export * from './replace-file';
