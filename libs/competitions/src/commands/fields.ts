import { gameLane } from '@scorebook/bowling';
import { type Kind, kinds } from '@scorebook/fields';
import { playerReference, tidyName } from '@scorebook/players';
import { LIMITS } from '@scorebook/refusal';
import { isDate } from '@scorebook/settings';
import { WEEKDAYS } from '../domain/competition/competition';
import { MOST } from '../domain/limits';
import { FIRST_DATE, LAST_DATE } from '../timetable';

/** The ids in the commands' examples. */
export const competitionId = '5b0c7e1a-92d4-4c6f-8a35-7d1e0f94b268';
export const fixtureId = 'a7e34d90-1c58-4b72-9f06-3e8b52d1c7a4';
export const playId = '3f6a1b82-d07c-4e59-b4a1-68c2f95e0d37';

export const nameOrId = kinds.line(2 * LIMITS.nameLength);

/** An entrant without a name goes by those of its whole roster. */
export const entrantReference = kinds.line(MOST.onRoster * (LIMITS.nameLength + ' & '.length));

export const roster = kinds.listOf(playerReference, 0, MOST.onRoster);
export const seed = kinds.wholeNumber(1, MOST.entrants);
export const pinsInGame = kinds.wholeNumber(0, 300);

export const scheduledDate = kinds.textThat(
  `a day from ${FIRST_DATE} to ${LAST_DATE}, as YYYY-MM-DD`,
  { format: 'date' },
  (text) => isDate(text) && text >= FIRST_DATE && text <= LAST_DATE,
);

/** Halves, and the quarters that a tie makes of them, add up exactly in floating point. */
export function halves(minimum: number, maximum: number): Kind {
  return kinds.satisfying(
    `a whole number or a half, from ${minimum} to ${maximum}`,
    { type: 'number', multipleOf: 0.5, minimum, maximum },
    (value) =>
      typeof value === 'number' && Number.isInteger(value * 2) && value >= minimum && value <= maximum,
  );
}

export const round = kinds.wholeNumber(1, MOST.fixtures);
export const venue: Kind = { ...kinds.line(LIMITS.nameLength), tidy: tidyName };
export const partName = venue;
export const homeDay = kinds.oneOf(WEEKDAYS);
export const lanes = kinds.listOf(gameLane, 1, MOST.entrants);

export const timeOfDay = kinds.textThat(
  'a time of day from 00:00 to 23:59, like 19:30',
  { example: '19:30' },
  (text) => /^([01]\d|2[0-3]):[0-5]\d$/.test(text),
);

/** A fixture's, home first. */
export const fixtureScore = kinds.listOf(kinds.wholeNumber(0, 200_000), 2, 2);
export const fixturePoints = kinds.listOf(halves(-100_000, 100_000), 2, 2);
