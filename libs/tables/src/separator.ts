import { linesOf } from './lines';
import { type FileKind, OPENING_ROWS } from './table';

/** The earlier wins a tie. */
const SEPARATORS = [',', ';', '\t', '|', ' '];
const SAMPLED_CHARACTERS = 2_000;

export function splitAt(separator: string, text: string): string[] {
  if (separator === ' ') return text.trim().split(/\s+/);
  const cells = text.split(separator);
  return /\s/.test(text) ? cells.map((cell) => cell.trim()) : cells;
}

export function openingLinesOf(text: string): string[] {
  const lines: string[] = [];
  for (const line of linesOf(text)) {
    if (lines.push(line.text.slice(0, SAMPLED_CHARACTERS).replaceAll('"', '')) === OPENING_ROWS) break;
  }
  return lines;
}

/**
 * The separator that makes the lines look most like the expected file. Counting characters would not do:
 * `55-40; 20-61; 70-3; 9-64` has more semicolons than its row has commas.
 */
export function separatorOf(lines: string[], kind: FileKind): string {
  let best = { separator: ',', fit: -1 };
  let fitsWholly = false;
  for (const separator of SEPARATORS) {
    // Spaces also part `1 | 4` and `Roll 1`, so they are the separator only where nothing else will do.
    if (separator === ' ' && fitsWholly) break;
    if (!lines.some((line) => line.includes(separator))) continue;
    const fits = lines.map((line) => kind.fit(splitAt(separator, line)));
    const fit = fits.reduce((sum, each) => sum + each, 0);
    fitsWholly ||= fits.includes(1);
    if (fit > best.fit) best = { separator, fit };
    if (fit === lines.length) break;
  }
  return best.separator;
}
