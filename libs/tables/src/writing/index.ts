export * from './csv';
export * from './download';
export * from './sheet';
export * from './workbook';
