export * from './dispatcher';
export * from './webhooks.module';
