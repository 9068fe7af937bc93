import { randomInt, randomUUID } from 'node:crypto';
import { OptionalField, kinds } from '@scorebook/fields';
import { snookerFields } from '@scorebook/snooker';
import type { CompetitionEvent } from '../../domain/competition/competition';
import { drawFixtures } from '../../domain/competition/draw';
import { roundsFor } from '../../domain/draws';
import { fixtureAggregate } from '../../domain/fixture/fixture';
import { MOST } from '../../domain/limits';
import { viewsOfFixtures } from '../../queries/show-fixture';
import { replayScored } from '../../records/replayed';
import { datesOfRounds } from '../../timetable';
import type { AtCompetition } from '../deciding';
import { scheduledDate } from '../fields';
import {
  CompetitionCommand,
  aboutCompetition,
  answerWithCompetition,
  competitionHandler,
} from './competition-command';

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

export const DrawFixturesHandler = competitionHandler(DrawFixtures, draw, async (outcome, records) => {
  const { competition, fixtures } = await replayScored(records, outcome.competitionId);
  const views = await viewsOfFixtures(records, competition, fixtures);
  return { ...(await answerWithCompetition(outcome, records)), fixtures: views };
});

function draw(command: DrawFixtures, { unit, competition }: AtCompetition): CompetitionEvent {
  const { competitionId, meetings, bestOf } = command;
  const options = { meetings, bestOf, datesOf: (rounds: number) => datesOfRounds(command, rounds) };
  const { event, fixtures } = drawFixtures(competition, options, { newId: randomUUID, shuffled });
  for (const { id, ...schedule } of fixtures)
    unit.start(fixtureAggregate, id, { type: 'FixtureScheduled', data: { competitionId, ...schedule } });
  return event;
}

function shuffled<T>(items: readonly T[]): T[] {
  const hat = [...items];
  return items.flatMap(() => hat.splice(randomInt(hat.length), 1));
}
