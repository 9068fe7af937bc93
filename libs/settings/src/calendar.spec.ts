import { Calendar, isDate } from './calendar';

const onNewYearsEve = (timeZone: string) => new Calendar(timeZone, () => Date.parse('2024-12-31T23:30:00Z'));

describe('a date', () => {
  it.each(['2024-02-29', '2000-02-29', '1900-01-01'])('may be %s', (text) => {
    expect(isDate(text)).toBe(true);
  });

  it.each([
    '2023-02-29',
    '1900-02-29',
    '2024-04-31',
    '2024-13-01',
    '2024-00-10',
    '0000-01-01',
    '2024-1-1',
    '2024-01-01 ',
    '',
  ])('may not be %j', (text) => {
    expect(isDate(text)).toBe(false);
  });
});

describe("the club's calendar", () => {
  it.each([
    ['2020-05-04T23:30:00Z', '2020-05-05'],
    ['2099-01-01T00:00:00Z', '2024-12-31'],
  ])('dates play at %s as %s', (time, day) => {
    expect(onNewYearsEve('Europe/London').dayOf(time)).toBe(day);
  });

  it.each(['en-US', 'de'])('gives the same date on a Node that knows only %s', (locale) => {
    const { DateTimeFormat } = Intl;
    const only = jest
      .spyOn(Intl, 'DateTimeFormat')
      .mockImplementation((_asked, options) => new DateTimeFormat(locale, options));
    const calendar = onNewYearsEve('Europe/Amsterdam');
    only.mockRestore();
    expect(calendar.today()).toBe('2025-01-01');
  });

  it.each([
    ['Europe/London', '2024-12-31'],
    ['Europe/Amsterdam', '2025-01-01'],
    ['America/Los_Angeles', '2024-12-31'],
  ])('in %s is on %s half an hour before midnight UTC', (timeZone, today) => {
    expect(onNewYearsEve(timeZone).today()).toBe(today);
  });

  it.each([
    ['1900-01-01', undefined],
    ['2025-01-01', undefined],
    ['1899-12-31', 'is before 1900'],
    ['2025-01-02', 'is in the future; the latest allowed is 2025-01-01'],
    ['2024-02-30', 'is not a day of the calendar'],
  ])('takes play from 1900 to tomorrow: %s', (date, objection) => {
    expect(onNewYearsEve('Europe/London').objectionTo(date)).toBe(objection);
  });

  it("reckons tomorrow from the club's today", () => {
    expect(onNewYearsEve('Europe/Amsterdam').objectionTo('2025-01-02')).toBeUndefined();
  });
});
