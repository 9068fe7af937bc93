import { randomInt, randomUUID } from 'node:crypto';
import type { UnitOfWork } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { foldName } from '@scorebook/players';
import { snookerFields } from '@scorebook/snooker';
import type { CompetitionEvent } from '../../domain/competition/competition';
import { drawFixtures } from '../../domain/competition/draw';
import { roundsFor } from '../../domain/draws';
import { fixtureAggregate } from '../../domain/fixture/fixture';
import type { Drawn } from '../../domain/formats/format';
import { MOST } from '../../domain/limits';
import { getEntrant } from '../../records/entrants';
import { datesOfRounds, onOrAfter } from '../../timetable';
import type { AtCompetition } from '../deciding';
import { lanes, round, scheduledDate } from '../fields';
import { CompetitionCommand, aboutCompetition, competitionHandler } from './competition-command';

const isReference = (value: unknown) =>
  typeof value === 'string' && value.trim() !== '' && !/[\p{Cc}\p{Cs}]/u.test(value);

const places = kinds.listOf(
  kinds.satisfying(
    "an entrant's name or id, or null",
    { type: 'string', nullable: true },
    (value) => value === null || isReference(value),
  ),
  2,
  2 * MOST.entrants,
);

export class DrawFixtures extends CompetitionCommand<DrawFixtures> {
  static readonly about = aboutCompetition("Draw a league's round robins or a knockout's bracket", {
    firstDate: '2025-09-02',
    skipDates: ['2025-12-23'],
    meetings: 2,
  });

  @OptionalField(scheduledDate, "The first round's date. Without it, no fixture has one.")
  firstDate?: string;

  @OptionalField(kinds.wholeNumber(1, 366), 'Days from one round to the next; 7 by default.')
  everyDays?: number;

  @OptionalField(kinds.listOf(kinds.date, 0, 1_000), 'Dates to pass over.')
  skipDates?: string[];

  @OptionalField(kinds.wholeNumber(1), 'How often each two entrants of a league meet; once by default.')
  meetings?: number;

  @OptionalField(
    round,
    'In place of meetings: how many rounds to draw. Round robins repeat, and the last is cut short.',
  )
  rounds?: number;

  @OptionalField(
    kinds.listOf(round, 0, 1_000),
    'Rounds to leave free, with their dates. They are not counted in rounds.',
  )
  skipRounds?: number[];

  @OptionalField(lanes, 'Each fixture of a round gets a different one, from the start of the list.')
  lanes?: string[];

  @OptionalField(places, 'A knockout that was drawn from a hat: neighbours meet, and null is a bye.')
  places?: (string | null)[];

  @OptionalField(
    kinds.listOf(snookerFields.bestOf, 1, roundsFor(MOST.entrants)),
    'The length of the matches in each round of a snooker knockout.',
  )
  bestOf?: number[];

  @OptionalField(
    kinds.flag,
    "Answers with the fixtures, and records nothing. A knockout's lots are drawn afresh each time.",
  )
  dryRun?: boolean;
}

export const DrawFixturesHandler = competitionHandler(DrawFixtures, draw, () => true);

async function draw(command: DrawFixtures, { unit, competition }: AtCompetition): Promise<CompetitionEvent> {
  const hat: (string | null)[] = [];
  for (const place of command.places ?? [])
    hat.push(place && (await getEntrant(unit, competition, place)).entrantId);
  const { meetings, rounds, skipRounds, lanes, bestOf } = command;
  const options = {
    meetings,
    rounds,
    skipRounds,
    lanes,
    bestOf,
    hat: command.places && hat,
    onOrAfter,
    folded: foldName,
  };
  const datesOf = (count: number) => datesOfRounds(command, count);
  const { event, fixtures } = drawFixtures(
    competition,
    { ...options, datesOf },
    { newId: randomUUID, shuffled },
  );
  schedule(unit, command.competitionId, fixtures);
  return event;
}

export function schedule(unit: UnitOfWork, competitionId: string, fixtures: Drawn[]): void {
  for (const { id, ...terms } of fixtures)
    unit.start(fixtureAggregate, id, { type: 'FixtureScheduled', data: { competitionId, ...terms } });
}

function shuffled<T>(items: readonly T[]): T[] {
  const hat = [...items];
  return items.flatMap(() => hat.splice(randomInt(hat.length), 1));
}
