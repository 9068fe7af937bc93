export type DateOrder = 'dmy' | 'mdy';

/** A cell as YYYY-MM-DD under each order; the two are equal unless it is all numbers with the year last. */
export type Readings = Record<DateOrder, string>;

const LANGUAGES = ['en', 'nl', 'de', 'fr', 'es'];
const LONGEST_DATE = 60;
const TIME =
  /(?:t|\s+|\s+at\s+)\d\d?(?::\d\d(?::\d\d(?:\.\d+)?)?\s*(?:[ap]\.?m\.?)?|(?:\.\d\d)?\s*[ap]\.?m\.?)\s*(?:z|utc|[+-]\d\d:?\d\d)?$/;
const DAY = 86_400_000;
const DAY_ZERO = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };

export type Epoch = keyof typeof DAY_ZERO;

/** A workbook's count of days, as YYYY-MM-DD; nothing if it is out of range. */
export function dayCounted(days: number, epoch: Epoch): string | undefined {
  const date = new Date(DAY_ZERO[epoch] + Math.floor(days * DAY));
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString().slice(0, 10);
}

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .match(/\p{L}+|\d+/gu) ?? [];

let calendarWords: { months: string[][]; weekdays: string[] } | undefined;

/** Made on first use, since most sheets never need them and Intl is slow to start. */
function namesOfTheCalendar(): { months: string[][]; weekdays: string[] } {
  const names = (options: Intl.DateTimeFormatOptions, days: number[]): string[][] => {
    const formats = LANGUAGES.map(
      (language) => new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' }),
    );
    return days.map((day) => formats.flatMap((format) => wordsIn(format.format(day))));
  };
  return (calendarWords ??= {
    months: names(
      { month: 'long' },
      Array.from({ length: 12 }, (_, month) => Date.UTC(2001, month)),
    ),
    weekdays: names(
      { weekday: 'long' },
      Array.from({ length: 7 }, (_, day) => day * DAY),
    ).flat(),
  });
}

/** Three letters or more that begin the name of one month only. */
function monthNamed(word: string): string | undefined {
  if (word === 'mrt' || word === 'mrz') return '3';
  const months = namesOfTheCalendar().months.flatMap((names, index) =>
    word.length >= 3 && names.some((name) => name.startsWith(word)) ? index + 1 : [],
  );
  return months.length === 1 ? String(months[0]) : undefined;
}

function isFiller(word: string): boolean {
  return (
    /^(st|nd|rd|th|of|the|de|er)$/.test(word) ||
    namesOfTheCalendar().weekdays.some((name) => name.startsWith(word))
  );
}

function iso(year: string, month: string, day: string): string | undefined {
  if (month.length > 2 || day.length > 2 || (year.length !== 2 && year.length !== 4)) return undefined;
  const century = year.length === 4 ? '' : Number(year) < 50 ? '20' : '19';
  return `${century}${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

const either = (dmy?: string, mdy = dmy): Readings | undefined => (dmy && mdy ? { dmy, mdy } : undefined);

/** What the cell may mean, days that do not exist included; nothing if it is not written like a date. */
export const readingsOf = (cell: string): Readings | undefined => readingsIn(1900, cell);

/** The same, where a bare number of days may be counted from 1904. */
export function readingsIn(epoch: Epoch | undefined, cell: string): Readings | undefined {
  if (cell.length > LONGEST_DATE) return undefined;
  const text = cell.toLowerCase().replace(TIME, '');
  // A workbook's date that has lost its format is a count of days; these are 1954 to 2064.
  if (/^[2-5]\d{4}([.,]\d+)?$/.test(text)) return either(dayCounted(parseInt(text, 10), epoch ?? 1900));
  const words = wordsIn(text.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3'));
  const numbers = words.filter((word) => /^\d/.test(word));
  const names = words.filter((word) => !/^\d/.test(word));
  const [first = '', second = '', third = ''] = numbers;

  if (numbers.length === 3 && names.every(isFiller)) {
    return first.length === 4
      ? either(iso(first, second, third))
      : either(iso(third, second, first), iso(third, first, second));
  }
  const monthWord = names.findLast(monthNamed);
  const month = monthWord && monthNamed(monthWord);
  if (
    !month ||
    numbers.length !== 2 ||
    names.filter((word) => word !== monthWord).some((word) => !isFiller(word))
  )
    return undefined;
  return either(first.length === 4 ? iso(first, month, second) : iso(second, month, first));
}
