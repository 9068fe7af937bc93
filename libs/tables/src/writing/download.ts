import { StreamableFile } from '@nestjs/common';
import { writeCsv } from './csv';
import type { Sheet } from './sheet';
import { writeWorkbook } from './workbook';

export const DOWNLOADS = {
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
};

/** Sheets as a file to save; CSV holds only the first. `stem` goes into a header as it is, so it is no user's text. */
export async function download(
  sheets: [Sheet, ...Sheet[]],
  format: keyof typeof DOWNLOADS,
  stem: string,
): Promise<StreamableFile> {
  const bytes = format === 'csv' ? Buffer.from(writeCsv(sheets[0])) : await writeWorkbook(sheets);
  return new StreamableFile(bytes, {
    type: DOWNLOADS[format] + (format === 'csv' ? '; charset=utf-8' : ''),
    disposition: `attachment; filename="${stem}.${format}"`,
  });
}
