import { dayCounted, type Epoch } from '../dates/written-date';
import { asSeen, inDigits } from '../table';
import { type Archive, holdsTooMuch } from './archive';
import { unescaped } from './escapes';

/** A cell as the sheet's XML has it. */
export interface StoredCell {
  type: string;
  style?: string;
  value?: string;
}

/** The first and last ids of the formats that show a date or a time without being spelt out (ECMA-376, 18.8.30). */
const BUILT_IN_DATES = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;
const SECONDS_IN_DAY = 86_400;
const MOST_SHARED = 1_500_000;

/** Text stands in `t` elements, but for those that only say how to pronounce it. */
export const isCellText = (element?: string, parent?: string): boolean => element === 't' && parent !== 'rPh';

/** Turns cells into text, with what a workbook keeps apart from its sheets: strings, formats and its first day. */
export class CellValues {
  private readonly strings: string[] = [];
  private readonly isDateStyle: boolean[] = [];
  private characters = 0;

  constructor(
    private readonly epoch: Epoch,
    private readonly mostCharacters: number,
  ) {}

  readStrings(archive: Archive, part: string): Promise<void> {
    let string = '';
    return archive.read(part, {
      text(text, element, parent) {
        if (isCellText(element, parent)) string += text;
      },
      close: (element) => {
        if (element !== 'si') return;
        if (this.strings.push(this.kept(string)) > MOST_SHARED) throw holdsTooMuch('1.5 million texts');
        string = '';
      },
    });
  }

  readStyles(archive: Archive, part: string): Promise<void> {
    const spelt = new Map<number, boolean>();
    return archive.read(part, {
      open: (element, { numFmtId, formatCode = '' }, parent) => {
        const id = Number(numFmtId);
        if (element === 'numFmt' && parent === 'numFmts' && spelt.size < MOST_SHARED)
          spelt.set(id, showsDate(formatCode));
        if (element === 'xf' && parent === 'cellXfs' && this.isDateStyle.length < MOST_SHARED)
          this.isDateStyle.push(spelt.get(id) ?? BUILT_IN_DATES.some(([from, to]) => id >= from && id <= to));
      },
    });
  }

  textOf({ type, style, value }: StoredCell): string {
    if (!value) return '';
    if (type === 'b') return String(value === '1');
    if (type === 's') {
      const shared = this.strings[Number(value)];
      if (shared === undefined) throw new Error(`There is no string ${value}`);
      // Counted again, since any number of cells can share one long string.
      return this.counted(shared);
    }
    if (type !== 'n') return this.kept(value);
    const number = Number(value);
    if (Number.isNaN(number)) throw new Error(`${value} is not a number`);
    if (this.isDateStyle[Number(style)] && number > 0 && number < 1)
      return new Date(Math.round(number * SECONDS_IN_DAY) * 1_000).toISOString().slice(11, 19);
    // Excel shows a date that is out of its range the same way.
    return this.isDateStyle[Number(style)] ? (dayCounted(number, this.epoch) ?? '#####') : String(number);
  }

  /** Copied, because a piece of the parser's text would keep all of that in memory. */
  private kept(written: string): string {
    return Buffer.from(this.counted(inDigits(asSeen(unescaped(written)).trim()))).toString();
  }

  private counted(text: string): string {
    this.characters += text.length;
    if (this.characters <= this.mostCharacters) return text;
    throw holdsTooMuch(`${this.mostCharacters.toLocaleString('en')} characters`);
  }
}

/** Whether a number format, without its literal text and its colours, has nothing but parts of a date or time. */
function showsDate(format: string): boolean {
  const bare = format
    .slice(0, 255)
    .replace(/\\.|"[^"]*"|\[(?![hms]+\])[^\]]*\]|(?<=s)[.,]0+|am\/pm|a\/p/gi, ' ');
  return bare.split(';').some((section) => /[dmyhs]/i.test(section) && !/[^\Wdmyhsae_]|[#?%]/i.test(section));
}
