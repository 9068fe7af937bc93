export * from './admin-key';
export * from './keys';
export * from './roles';
