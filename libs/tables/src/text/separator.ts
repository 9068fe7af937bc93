import { type FileKind, OPENING_ROWS } from '../table';
import { cellsIn } from './cells';
import { linesOf } from './lines';

/** The earlier wins a tie. */
const SEPARATORS = [',', ';', '\t', '|', ' '];
const OTHER_THAN_SPACE = /[,;\t|]/;
const SAMPLED_CHARACTERS = 2_000;

interface Choice {
  separator: string;
  /** The cells of the lines that were tried, by their text. Most game files need no more splitting than this. */
  tried: Map<string, string[]>;
}

/**
 * The separator that makes the opening lines look most like the expected file. Counting characters would not do:
 * `55-40; 20-61; 70-3; 9-64` has more semicolons than its row has commas.
 */
export function separatorOf(text: string, kind: FileKind): Choice {
  const lines = Array.from(linesOf(text, OPENING_ROWS), (line) =>
    line.text.slice(0, SAMPLED_CHARACTERS).replaceAll('"', ''),
  );
  let best: Choice & { merit: number } = { separator: ',', tried: new Map(), merit: -1 };
  let fitsWholly = false;
  for (const separator of SEPARATORS) {
    // Spaces also part `1 | 4` and `Roll 1`, so they are the separator only where nothing else will do.
    if (separator === ' ' && fitsWholly) break;
    const parted = lines.filter((line) => line.includes(separator)).length;
    if (parted === 0) continue;
    const tried = new Map(lines.map((line) => [line, cellsIn(line, separator) ?? []]));
    // In a header that has another separator, a space is part of a heading: `Total Strikes` is no `Total`.
    const splitsHeadings = (line: string): boolean =>
      separator === ' ' && kind.fitsByHeadings === true && OTHER_THAN_SPACE.test(line.trim());
    const fits = lines.map((line) => (splitsHeadings(line) ? 0 : kind.fit(tried.get(line) ?? [])));
    const fit = fits.reduce((sum, each) => sum + each, 0);
    fitsWholly ||= fits.includes(1);
    // Where no heading is known, the columns are still worth showing.
    const merit = fit || (separator === ' ' ? 0 : parted / OPENING_ROWS / 100);
    if (merit > best.merit) best = { separator, tried, merit };
    if (fit === lines.length) break;
  }
  return best;
}
