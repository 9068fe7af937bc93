export * from './codes';
export * from './limits';
export * from './place';
export * from './refusal';
export * from './sentence';
export * from './warning';
