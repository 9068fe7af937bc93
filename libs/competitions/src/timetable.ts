import { Refusal, forPrograms, say } from '@scorebook/refusal';
import { WEEKDAYS, type Weekday } from './domain/competition/competition';

export const [FIRST_DATE, LAST_DATE] = ['1900-01-01', '2100-12-31'];

export const DAY = 86_400_000;
const A_MONDAY = Date.parse('1900-01-01');
const MOST_WEEKS = 104;

/** The last of these dates in each week, from Monday to Sunday, oldest first. Of very many weeks, the latest. */
export function lastInEachWeek(dates: readonly string[]): string[] {
  const weekOf = (date: string) => Math.floor((Date.parse(date) - A_MONDAY) / (7 * DAY));
  return [...new Map(dates.toSorted().map((date) => [weekOf(date), date])).values()].slice(-MOST_WEEKS);
}

export interface Timetable {
  firstDate?: string;
  everyDays?: number;
  skipDates?: string[];
}

/** The date of each round, or null for each without a `firstDate`. */
export function datesOfRounds(
  { firstDate, everyDays = 7, skipDates }: Timetable,
  rounds: number,
): (string | null)[] {
  if (firstDate === undefined) return Array.from({ length: rounds }, () => null);
  const skipped = new Set(skipDates);
  const dates: string[] = [];
  for (let time = Date.parse(firstDate); dates.length < rounds; time += everyDays * DAY) {
    const date = new Date(time).toISOString().slice(0, 10);
    if (date > LAST_DATE) {
      const said = say`From this ${forPrograms('firstDate', 'first date')}, round ${dates.length + 1} would fall on ${date}; the latest allowed is ${LAST_DATE}.`;
      throw Refusal.malformed({ field: 'firstDate', ...said });
    }
    if (!skipped.has(date)) dates.push(date);
  }
  return dates;
}

export function onOrAfter(date: string, weekday: Weekday): string {
  const daysOn = (WEEKDAYS.indexOf(weekday) + 8 - new Date(date).getUTCDay()) % 7;
  return new Date(Date.parse(date) + daysOn * DAY).toISOString().slice(0, 10);
}

/** The moment at which a zone's clocks show a date and time. */
export function momentsIn(timeZone: string): (date: string, time: string) => Date {
  const format = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  const offsetAt = (moment: number) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(moment)) ?? [];
    return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  };
  return (date, time) => {
    const shown = Date.parse(`${date}T${time}Z`);
    // Twice, since the clocks may change between the first guess and the moment itself.
    return new Date(shown - offsetAt(shown - offsetAt(shown)));
  };
}
