export { cryptography } from './cryptography';
export * from './domain';
export * from './proofs.module';
export * from './signer';
