import { datesOfRounds, lastInEachWeek } from './timetable';

it('passes over the dates to skip, and stops at 2100', () => {
  const timetable = { firstDate: '2024-12-17', skipDates: ['2024-12-24', '2024-12-31', '2024-12-25'] };
  expect(datesOfRounds(timetable, 3)).toEqual(['2024-12-17', '2025-01-07', '2025-01-14']);
  expect(() => datesOfRounds({ firstDate: '2100-12-25' }, 2)).toThrow('round 2 would fall on 2101-01-01');
});

it('ends a week on Sunday', () => {
  expect(lastInEachWeek(['2024-01-08', '2024-01-01', '2024-01-07'])).toEqual(['2024-01-07', '2024-01-08']);
});
