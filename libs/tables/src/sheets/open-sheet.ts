import {
  LIMITS,
  type LineError,
  type Place,
  Refusal,
  type Warning,
  type WarningCode,
  type Words,
  faultAt,
  nameOfPlace,
  placeOf,
  summarise,
  warningAt,
} from '@scorebook/refusal';
import type { DateColumn } from '../dates/date-column';
import { doubtsAboutNames, doubtsAndFirstWarnings } from '../doubts';
import { inTurns } from '../in-turns';
import { type BodyRow, badLine } from './body-row';

/** A sheet while a sport reads it: its rows from every tab, and what is found wrong with them. */
export class OpenSheet {
  private readonly errors = new Map<string, LineError>();
  private readonly warnings: Warning[] = [];
  private readonly undated = new Set<BodyRow>();
  private unknownOrder?: LineError;
  private scores = 0;

  constructor(
    readonly rows: readonly BodyRow[],
    private readonly dates: DateColumn,
    private readonly tabs: readonly (string | undefined)[],
  ) {}

  /** What `read` gives for each item. If it throws a refusal, that is the item's bad line, and the rest are read. */
  async read<Item extends Place, Result>(
    items: Iterable<Item>,
    read: (item: Item) => Result | undefined,
  ): Promise<Result[]> {
    const results: Result[] = [];
    await inTurns(items, (item) => {
      try {
        const result = read(item);
        if (result !== undefined) results.push(result);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.refuse(item, error);
      }
      if (this.scores > LIMITS.scoresInSheet) {
        const most = LIMITS.scoresInSheet.toLocaleString('en');
        throw Refusal.tooLarge(`A sheet may hold at most ${most} frames or games. Import it in parts.`);
      }
    });
    return results;
  }

  /** Counts frames, or bowlers' games, towards the limit. */
  count(scores: number): void {
    this.scores += scores;
  }

  /** With `latest`, it may be a day to come. */
  dateOf(row: BodyRow, latest = ''): string {
    row.needValuesIn(row.layout.columnsOf('date'));
    const reading = this.dates.read(row.date);
    if ('playedOn' in reading || (reading.ahead && reading.ahead <= latest)) {
      if (row.cell('date') === '') this.undated.add(row);
      this.doubtSwapped(row);
      return this.dayOf(row);
    }
    if (!reading.needsOrder) throw badLine(reading.cause);
    // The sheet will be refused with this one fault, so the row is read on for its other faults.
    this.unknownOrder ??= faultAt(row, reading.cause);
    return row.date;
  }

  dayOf({ date }: BodyRow): string {
    return this.dates.dayOf(date);
  }

  /** Notes any of the row's names that the wrong encoding may have spoilt. */
  doubtNames(row: BodyRow, names: readonly string[]): void {
    this.warnings.push(...doubtsAboutNames(row, names, row.layout.table));
  }

  /** A line is listed once, with the first of its faults. */
  refuse(place: Place, cause: Words): void {
    const key = nameOfPlace(place);
    if (!this.errors.has(key)) this.errors.set(key, faultAt(place, cause));
  }

  warn(place: Place, code: WarningCode, cause: Words): void {
    this.warnings.push(warningAt(place, code, cause));
  }

  /** `why` goes on from "Line 7". */
  skip(place: Place, code: WarningCode, why: string): void {
    this.warnings.push({ code, ...placeOf(place), message: `${nameOfPlace(place)} ${why}.` });
  }

  /** The warnings, or a refusal that lists the bad lines. */
  close(ofTheFile: Warning[]): Warning[] {
    const errors = this.inOrder([...this.errors.values()]);
    if (this.unknownOrder) throw this.askingForOrder(this.unknownOrder, errors);
    if (errors.length > 0) throw Refusal.invalidFile(errors);

    const [first] = this.undated;
    const more = this.undated.size - 1;
    if (first) {
      const others = more === 0 ? '' : `, as did ${more} more`;
      this.skip(first, 'dates-filled', `has no date of its own and took the one above${others}`);
    }
    return doubtsAndFirstWarnings([...ofTheFile, ...this.inOrder(this.warnings)]);
  }

  private doubtSwapped(row: BodyRow): void {
    const typed = row.layout.table.separator ? undefined : this.dates.beforeSwapping(row.date);
    if (!typed) return;
    const cause =
      `the date reads as ${row.date}, but may have been typed as ${typed}: other dates were left as text, so ` +
      'Excel may have swapped its day and month. To settle it, write every date with its year first.';
    this.warn(row, 'dates-mixed', cause);
  }

  private inOrder<Item extends Partial<Place>>(items: Item[]): Item[] {
    const order = new Map(this.tabs.map((name, index) => [name, index]));
    const tabOf = ({ sheet }: Item): number => order.get(sheet) ?? 0;
    return items.sort((one, other) => tabOf(one) - tabOf(other) || (one.line ?? 0) - (other.line ?? 0));
  }

  /** The order is asked for once, and that leads the summary however many bad rows come before it. */
  private askingForOrder(unknown: LineError, others: LineError[]): Refusal {
    const errors = this.errors.has(nameOfPlace(unknown)) ? others : this.inOrder([unknown, ...others]);
    return new Refusal(422, 'invalid-file', summarise([unknown, ...others]), { errors });
  }
}
