export * from './csv';
export * from './sheet';
export * from './workbook';
