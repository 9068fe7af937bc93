import { excerpt } from './excerpt';

/** Excel's in any language (`#DIV/0!`, `#¡REF!`), its `####` for what does not fit, and LibreOffice's `Err:502`. */
const ERROR_VALUE = /^(?:#[¡¿]?\p{Lu}[\p{Lu}/0_.]*[!?]?|#{3,}|Err:\d{3})$/u;

/** If the cell holds a failed formula's value, says so as the end of a sentence that names the line. */
export function spreadsheetErrorIn(cell: string): string | undefined {
  return ERROR_VALUE.test(cell)
    ? `${excerpt(cell)} is a spreadsheet's error. Correct the formula, or type the value.`
    : undefined;
}
