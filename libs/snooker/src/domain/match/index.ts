export * from './decisions';
export * from './match';
