const MINUTE = 60_000;
const DAY = 86_400_000;
const SMALLEST_OFFSET = 15 * MINUTE;
const WIDEST_OFFSET = 15 * 60 * MINUTE;
const EARLIEST = '1900-01-01';

/** Whether the text is YYYY-MM-DD and a day that exists. */
export function isDate(text: string): boolean {
  if (!/^(?!0000)\d{4}-\d\d-\d\d$/.test(text)) return false;
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** Dates as the club sees them, in its own time zone. */
export class Calendar {
  private readonly format: Intl.DateTimeFormat;
  private known = { minute: NaN, today: '' };

  constructor(
    timeZone: string | undefined,
    private readonly now: () => number = Date.now,
  ) {
    this.format = new Intl.DateTimeFormat('en', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  }

  get timeZone(): string {
    return this.format.resolvedOptions().timeZone;
  }

  /** Formatting is slow, and a day only ever begins on a whole minute. */
  today(): string {
    const minute = Math.floor(this.now() / MINUTE);
    if (minute !== this.known.minute) this.known = { minute, today: this.dayAt(minute * MINUTE) };
    return this.known.today;
  }

  /** The club's date at a time, within the days that play can have had so far. */
  dayOf(time: string): string {
    const day = this.dayAt(Math.min(Date.parse(time), this.now()));
    return day < EARLIEST ? EARLIEST : day;
  }

  /** When a day begins here, and when the next does. */
  boundsOf(date: string): { start: Date; end: Date } {
    const midnight = Date.parse(date);
    const firstMoment = (from: number, isReached: (day: string) => boolean) => {
      let time = from - WIDEST_OFFSET;
      while (time < from + WIDEST_OFFSET && !isReached(this.dayAt(time))) time += SMALLEST_OFFSET;
      return new Date(time);
    };
    return {
      start: firstMoment(midnight, (day) => day >= date),
      end: firstMoment(midnight + DAY, (day) => day > date),
    };
  }

  /** Why play cannot be dated so, as the end of a sentence about the date; nothing if it can. */
  objectionTo(date: string): string | undefined {
    if (!isDate(date)) return 'is not a day of the calendar';
    if (date < EARLIEST) return 'is before 1900';
    const tomorrow = new Date(Date.parse(this.today()) + DAY).toISOString().slice(0, 10);
    return date > tomorrow ? `is in the future; the latest allowed is ${tomorrow}` : undefined;
  }

  /** From its parts, since their order depends on which locales this Node was built with. */
  private dayAt(time: number): string {
    const parts = this.format.formatToParts(time);
    return ['year', 'month', 'day'].map((type) => parts.find((part) => part.type === type)?.value).join('-');
  }
}
