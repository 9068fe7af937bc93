export * from './days';
export * from './field';
export * as kinds from './kinds';
export * from './parse-input';
export * from './query-route';
