import { expired } from './retention';

/** One a day, newest first. */
const daily = (days: number) =>
  Array.from({ length: days }, (_, ago) => {
    const day = new Date(Date.UTC(2024, 11, 3 - ago)).toISOString().slice(0, 10);
    return { day, month: day.slice(0, 7) };
  });

function kept(backups) {
  const gone = expired(backups);
  return backups.filter((backup) => !gone.includes(backup)).map(({ day }) => day.slice(5));
}

it('keeps the last seven, and the last of each of twelve months', () => {
  expect(kept(daily(500)).join(' ')).toBe(
    '12-03 12-02 12-01 11-30 11-29 11-28 11-27 10-31 09-30 08-31 07-31 06-30 05-31 04-30 03-31 02-29 01-31',
  );
});
