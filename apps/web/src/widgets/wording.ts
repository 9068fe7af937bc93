export const counted = (count: number, one: string, many = `${one}s`) =>
  `${figure(count)} ${count === 1 ? one : many}`;

export const capitalised = (words: string) => words.charAt(0).toUpperCase() + words.slice(1);

/** An unknown figure is a dash, never 0. */
export const figure = (value: number | null | undefined) => value?.toLocaleString('en-GB') ?? '–';

export const signed = (value: number) =>
  value < 0 ? `−${figure(-value)}` : `${value > 0 ? '+' : ''}${figure(value)}`;

export const twoPlaces = (value: number) => value.toFixed(2);

export const percent = (rate: number | null) => (rate === null ? '–' : `${(rate * 100).toFixed(1)}%`);

const ENDINGS: Partial<Record<string, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });

export const ordinal = (place: number) => `${place}${ENDINGS[ordinals.select(place)] ?? 'th'}`;
export const positionInWords = (position: number, isShared: boolean) =>
  `${isShared ? 'Equal ' : ''}${ordinal(position)}`;

const days = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' });
const moments = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const day = (date: string) => days.format(new Date(date));
export const moment = (instant: string) => moments.format(new Date(instant));
