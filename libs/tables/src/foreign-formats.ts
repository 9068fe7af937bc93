import { Refusal } from '@scorebook/refusal';

const BY_FIRST_BYTES: [RegExp, string][] = [
  [/^\xd0\xcf.\xe0/, 'an old Excel workbook (.xls), or another Office file that is old or has a password'],
  [/^%PDF-/, 'a PDF document'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(heic|avif))/s, 'a picture'],
  [/^(.\x8b[^ -~]|7z\xbc\xaf|Rar![^ -~])/, 'a compressed archive'],
  [/^\{\\rtf/, 'a rich text document (.rtf)'],
  [/^(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)/i, 'a web page or XML document'],
];

const BY_ZIPPED_PART: [RegExp, string][] = [
  [/^xl\/workbook\.bin$/, 'a binary Excel workbook (.xlsb)'],
  [/^content\.xml$/, 'an OpenDocument file (.ods or .odt)'],
  [/^word\//, 'a Word document'],
  [/\.iwa$/, 'a Numbers or Pages document'],
];

export function unreadable(what: string): Refusal {
  return Refusal.invalidFile(
    `This is ${what}, which cannot be read. Save the scores as CSV text or as an .xlsx workbook, and import that.`,
  );
}

export function foreignFormatOf(firstBytes: string): string | undefined {
  return BY_FIRST_BYTES.find(([signature]) => signature.test(firstBytes))?.[1];
}

export function zippedFormatOf(partNames: string[]): string {
  const known = BY_ZIPPED_PART.find(([part]) => partNames.some((name) => part.test(name)));
  return known?.[1] ?? 'a zip archive';
}
