import { type Words, advising, say } from '@scorebook/refusal';
import { type Calendar, isDate } from '@scorebook/settings';
import { excerpt } from '../excerpt';
import { inTurns } from '../in-turns';
import { type DateOrder, type Epoch, type Readings, readingsIn } from './written-date';

const IN_WORDS = { dmy: 'day first', mdy: 'month first' };

const SHORT_DATE = /^\d\d[-/.]\d\d[-/.]\d\d(?!\d)/;
/** How much older a sheet must be with its years last than with them first, for the reader to ask. */
const YEARS_BACK = 5;

const yearFirst = (cell: string): string => `20${cell.slice(0, 8).replace(/\D/g, '-')}`;

export type DateReading =
  | { playedOn: string }
  | { cause: Words; needsOrder?: boolean; /** The day, if it is only yet to come. */ ahead?: string };

/** The dates of one sheet, which are all day first or all month first. */
export class DateColumn {
  private readonly judged = new Map<string, DateReading>();
  private readonly order: DateOrder | undefined;
  private readonly ordersShown: DateOrder[];
  private readonly mayBeYearFirst: boolean;
  private isHalfConverted?: boolean;

  static async of(
    cells: Set<string>,
    given: DateOrder | undefined,
    calendar: Calendar,
    epoch?: Epoch,
  ): Promise<DateColumn> {
    const readings = new Map<string, Readings | undefined>();
    await inTurns(cells, (cell) => readings.set(cell, readingsIn(epoch, cell)));
    return new DateColumn(readings, given, calendar);
  }

  private constructor(
    private readonly readings: Map<string, Readings | undefined>,
    private readonly given: DateOrder | undefined,
    private readonly calendar: Calendar,
  ) {
    this.ordersShown = [...this.readings.values()].flatMap((readings) => onlyOrderOf(readings) ?? []);
    this.mayBeYearFirst = !given && this.fitsYearFirst();
    const dayFirst = this.ordersShown.filter((order) => order === 'dmy').length;
    // Where dates disagree, the fewer are the bad rows.
    this.order =
      given ??
      (dayFirst * 2 === this.ordersShown.length
        ? this.ordersShown[0]
        : dayFirst * 2 > this.ordersShown.length
          ? 'dmy'
          : 'mdy');
  }

  read(cell: string): DateReading {
    const reading = this.judged.get(cell) ?? this.judge(cell);
    this.judged.set(cell, reading);
    return reading;
  }

  /** For telling rows of one day from others, where a date that cannot be read is no fault. */
  dayOf(cell: string): string {
    const reading = this.read(cell);
    return 'playedOn' in reading ? reading.playedOn : (reading.ahead ?? cell);
  }

  /** The day that was typed, if Excel may have made this cell of it by swapping day and month. */
  beforeSwapping(cell: string): string | undefined {
    if (!(this.isHalfConverted ??= this.looksHalfConverted()) || !isDate(cell)) return undefined;
    const typed = cell.replace(/-(\d\d)-(\d\d)/, '-$2-$1');
    return typed === cell || this.calendar.objectionTo(typed) ? undefined : typed;
  }

  /**
   * Excel, expecting the other order, makes a wrong date of 03/04/2024 and leaves 17/04/2024 as text.
   * So the sign is text that only fits one order, beside real dates that would all fit both.
   */
  private looksHalfConverted(): boolean {
    const real = [...this.readings.keys()].filter(isDate);
    const typed = [...this.readings.values()].filter((readings) => readings?.dmy !== readings?.mdy);
    return (
      typed.length > 0 &&
      typed.length === this.ordersShown.length &&
      real.every((date) => Number(date.slice(8)) <= 12)
    );
  }

  /** Read day first, 24-11-05 and 24-11-12 would be seven years apart, and both long ago. */
  private fitsYearFirst(): boolean {
    const short = [...this.readings.keys()].filter((cell) => SHORT_DATE.test(cell));
    return (
      short.every((cell) => !this.calendar.objectionTo(yearFirst(cell))) &&
      short.some((cell) => Number(cell.slice(0, 2)) - Number(cell.slice(6, 8)) > YEARS_BACK)
    );
  }

  private judge(cell: string): DateReading {
    if (cell === '') return { cause: 'the date is missing, and no row above has one.' };
    const readings = this.readings.get(cell);
    const date = `the date ${excerpt(cell)}`;
    if (!readings) return { cause: `${date} cannot be read. Write it with its year, as in 2024-04-17.` };

    if (this.mayBeYearFirst && SHORT_DATE.test(cell)) {
      const cause = say`${date} may be ${yearFirst(cell)} or ${readings.dmy}. Write the years in full, or, if the year comes last, ${advising('dateOrder', 'give dateOrder (--date-order on the command line)', 'say how dates are written')}.`;
      return { cause, needsOrder: true };
    }
    if (!this.order && readings.dmy !== readings.mdy && isDate(readings.dmy)) {
      const cause = say`${date} may be ${readings.dmy} or ${readings.mdy}, and no other date tells which. ${advising('dateOrder', 'Give dateOrder (--date-order on the command line): dmy for day first, mdy for month first', 'Say how dates are written')}.`;
      return { cause, needsOrder: true };
    }
    const order = this.order ?? 'dmy';
    const own = onlyOrderOf(readings);
    if (own && own !== order) {
      const rule = this.given
        ? advising('dateOrder', 'dateOrder (--date-order) says', 'you said')
        : 'other dates are';
      return {
        cause: say`${date} is ${IN_WORDS[own]}, but ${rule} ${IN_WORDS[order]}. Write all dates one way.`,
      };
    }
    const objection = this.calendar.objectionTo(readings[order]);
    const ahead =
      isDate(readings[order]) && readings[order] > this.calendar.today() ? readings[order] : undefined;
    return objection ? { cause: `${date} ${objection}.`, ahead } : { playedOn: readings[order] };
  }
}

function onlyOrderOf(readings: Readings | undefined): DateOrder | undefined {
  if (!readings || readings.dmy === readings.mdy || isDate(readings.dmy) === isDate(readings.mdy))
    return undefined;
  return isDate(readings.dmy) ? 'dmy' : 'mdy';
}
