import readWorkbook from 'read-excel-file/universal';

function cellText(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  const text = String((cell as string | number | null) ?? '').replace(/\s+/g, ' ');
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** A row to a line. With several sheets there is no telling which one Scorebook read, so none is given. */
export async function workbookLines(file: File): Promise<string[]> {
  const [sheet, another] = (await readWorkbook(file)).filter(({ data }) => data.length > 0);
  return sheet && !another ? sheet.data.map((row) => row.map(cellText).join(',')) : [];
}
