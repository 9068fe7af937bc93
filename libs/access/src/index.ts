export * from './access.module';
export * from './admin-key';
export * from './api-key.guard';
export * from './key.view';
export * from './keys';
export * from './roles';
