export * from './domain/name';
