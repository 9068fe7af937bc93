export * from './limits';
export * from './refusal';
