import {
  type Place,
  type Warning,
  firstWarnings,
  isDoubt as hasCodeOfDoubt,
  say,
  warningAt,
} from '@scorebook/refusal';
import { excerpt } from './excerpt';
import type { Table } from './table';
import { HOW_TO_GIVE_ENCODING } from './text/decode';

/** Whether a reader's warning is a guess at what one row means. Each such row has its own. */
export const isDoubt = (warning: Warning): boolean => warning.line !== undefined && hasCodeOfDoubt(warning);

/** Every doubt, since an importer weighs them row by row, and the first warnings of each other code. */
export function doubtsAndFirstWarnings(warnings: Warning[]): Warning[] {
  const first = new Set(firstWarnings(warnings.filter((warning) => !isDoubt(warning))));
  const counts = [...first].filter(({ more }) => more !== undefined);
  return [...warnings.filter((warning) => isDoubt(warning) || first.has(warning)), ...counts];
}

/** Of the whole file, so no doubt: it is how Excel saves `José`. */
export const ENCODING_ASSUMED: Warning = {
  code: 'encoding-assumed',
  ...say`The file does not say what its encoding is, and was read as Windows-1252. If a name looks wrong, ${HOW_TO_GIVE_ENCODING}.`,
};

/** Apostrophes, quotes and dashes, where names have them. */
const PUNCTUATION = /(?<=\p{L})[’´·]|[‘’](?=\p{L})|[“”–—]/gu;

/** Whether a name has what another encoding's letters turn into, as in `£ukasz` or `Pawe³`. */
export const holdsSymbol = (name: string): boolean =>
  /[^ -~\p{L}\p{M}]|[µƒˆ]/u.test(name.replace(PUNCTUATION, ''));

export function doubtsAboutNames(place: Place, names: readonly string[], table: Table): Warning[] {
  if (!table.isEncodingAssumed) return [];
  return names.filter(holdsSymbol).map((name) => {
    const cause = say`the name ${excerpt(name)} holds a symbol when the file is read as Windows-1252, and the file does not say what its encoding is. To settle it, ${HOW_TO_GIVE_ENCODING}.`;
    return { ...warningAt(place, 'encoding-assumed', cause), player: name };
  });
}
