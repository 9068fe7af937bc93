export * from './record-book.module';
