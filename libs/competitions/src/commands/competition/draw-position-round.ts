import { randomUUID } from 'node:crypto';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { checkRoomFor } from '../../domain/competition/draw';
import { pairByPosition } from '../../domain/competition/positions';
import { fixturesOfRound } from '../../domain/formats/league';
import { scoreFixtures } from '../../domain/scoring/score-fixtures';
import { getPart } from '../../domain/scoring/table-rules';
import { byName } from '../../queries/competition-query';
import { entrantNames } from '../../records/entrants';
import { replayFactsWithBreaks } from '../../records/replayed';
import { onOrAfter } from '../../timetable';
import { lanes, partName, round, scheduledDate } from '../fields';
import { CompetitionCommand, aboutCompetition, competitionHandler } from './competition-command';
import { schedule } from './draw-fixtures';

export class DrawPositionRound extends CompetitionCommand<DrawPositionRound> {
  static readonly about = aboutCompetition('Pair first with second, third with fourth, and so on', {
    round: 8,
    date: '2025-10-21',
  });

  @Field(round, 'A round that has no fixture.')
  round!: number;

  @OptionalField(scheduledDate, "The round's date.")
  date?: string;

  @OptionalField(partName, "Goes by the table of this part, and not the whole season's.")
  part?: string;

  @OptionalField(lanes, 'The first is for the top two, and so on.')
  lanes?: string[];

  @OptionalField(kinds.flag, 'Draws it although earlier fixtures still need a result.')
  provisional?: boolean;

  @OptionalField(kinds.flag, 'Answers with the fixtures, and records nothing.')
  dryRun?: boolean;
}

export const DrawPositionRoundHandler = competitionHandler(
  DrawPositionRound,
  async ({ competitionId, round, date, lanes, provisional, part: name }, { unit, competition }) => {
    const part = getPart(competition.rules, name);
    const of = await entrantNames(unit, competition.entrants);
    const order = (one: string, other: string) => byName({ name: of(one) }, { name: of(other) });
    const scored = scoreFixtures(await replayFactsWithBreaks(unit, competition));
    const pairings = pairByPosition(competition, scored, { round, part, provisional }, { of, order });
    const fixtures = fixturesOfRound(pairings, { round, date, lanes, onOrAfter }, { newId: randomUUID });
    checkRoomFor(competition.rules, competition.fixtureIds.length + fixtures.length);
    schedule(unit, competitionId, fixtures);
    return {
      type: 'PositionRoundDrawn',
      data: { fixtureIds: fixtures.map(({ id }) => id), round, part: part?.name },
    };
  },
  (fixture, command) => fixture.round === command.round,
);
