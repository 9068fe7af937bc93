/** The file's lines, numbered as Scorebook numbers them; none if it cannot be shown as text. */
export async function linesOf(file: File): Promise<string[]> {
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const isWorkbook = String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
    if (isWorkbook) return await (await import('./workbook-lines')).workbookLines(file);
    const text = textOf(bytes);
    return text.includes('\0') ? [] : text.split(/\r\n?|\n/);
  } catch {
    return [];
  }
}

function textOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || second === 0) return new TextDecoder('utf-16le').decode(bytes);
  if ((first === 0xfe && second === 0xff) || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes.subarray(first === 0xef && second === 0xbb ? 3 : 0));
  }
}
