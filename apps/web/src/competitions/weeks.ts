import { today } from '../session/caller';
import { day } from '../widgets/wording';
import type { Fixture } from './competition';
import { type Round, hasScore, isToPlay, roundsOf } from './rounds';

const distance = (one: string, other: string) => Math.abs(Date.parse(one) - Date.parse(other));

const byDate = (one: Round, other: Round) =>
  one.date && other.date ? one.date.localeCompare(other.date) : Number(!one.date) - Number(!other.date);

/** A league's rounds as the calendar has them: a fixture that was moved is with the round nearest its date. */
export function weeksOf(fixtures: Fixture[]): Round[] {
  const rounds = roundsOf(fixtures);
  if (fixtures.some(({ from }) => from)) return rounds;
  const dated = rounds.filter(({ round, date }) => round !== null && date);
  // A league that was made by hand, without rounds, has a week for each date.
  const dates = dated.length > 0 ? [] : [...new Set(fixtures.flatMap(({ date }) => date ?? []))];
  const days = dates.map((date): Round => ({ round: null, name: day(date), date, fixtures: [] }));
  const weekOf = ({ round, date }: Fixture) => {
    const own = rounds.find((each) => each.round === round);
    const away = (week: Round) => distance(week.date ?? '', date ?? '') - Number(week === own);
    return date ? [...dated, ...days].reduce((best, week) => (away(week) < away(best) ? week : best)) : own;
  };
  const weeks = fixtures.map(weekOf);
  return [...rounds, ...days]
    .map((week) => ({ ...week, fixtures: fixtures.filter((_, index) => weeks[index] === week) }))
    .filter((week) => week.fixtures.length > 0)
    .sort(byDate);
}

/** One that was awarded ahead of its day has not come yet. */
export const hasCome = (fixture: Fixture) =>
  hasScore(fixture) && !fixture.struck && (fixture.status !== 'awarded' || (fixture.date ?? '9') <= today());

/** A week, the latest by default; the one after it; and what was due by then and is in neither. */
export function aroundWeek(weeks: Round[], chosen?: Round) {
  const begun = weeks.filter(({ fixtures }) => fixtures.some(hasCome));
  const week = chosen ?? begun.findLast(({ date }) => date) ?? begun.at(-1);
  const past = weeks.slice(0, week ? weeks.indexOf(week) + 1 : 0);
  const later = weeks.slice(past.length);
  const next = chosen ? later[0] : later.find(({ fixtures }) => fixtures.some(isToPlay));
  const wasPutOff = (fixture: Fixture) =>
    past.some(({ round }) => round !== null && round === fixture.round) &&
    (isToPlay(fixture) || hasCome(fixture));
  const outstanding = [
    ...past.flatMap((each) => (each === week ? [] : each.fixtures.filter(isToPlay))),
    ...later.flatMap((each) => (each === next ? [] : each.fixtures.filter(wasPutOff))),
  ];
  return { week, next, outstanding };
}
