import { Field, OptionalField, kinds } from '@scorebook/fields';
import { LIMITS } from '@scorebook/refusal';
import { snookerFields } from '@scorebook/snooker';
import { MOST } from '../domain/limits';
import type { GivenRules } from '../domain/rules';
import type { SnookerRules } from '../domain/scoring/snooker';
import { TIE_BREAKS, type TieBreak } from '../domain/scoring/table-rules';
import { halves, partName, pinsInGame, round } from './fields';

const worth = halves(0, 1_000);

const percent = kinds.satisfying(
  'a number from 0 to 200, with two decimal places at most',
  { type: 'number', minimum: 0, maximum: 200 },
  (value) => typeof value === 'number' && value >= 0 && value <= 200 && Number(value.toFixed(2)) === value,
);

export class PointsRule {
  @OptionalField(worth, 'Snooker: for winning a fixture.') win?: number;
  @OptionalField(worth, 'Snooker: for drawing a fixture.') draw?: number;
  @OptionalField(halves(-1_000, 1_000), 'Snooker: for losing a fixture.') loss?: number;
  @OptionalField(worth, 'Snooker: for each frame won.') frame?: number;
  @OptionalField(worth, 'Snooker: for each match won.') match?: number;
  @OptionalField(worth, 'Snooker: for the higher total of points over all frames.') aggregate?: number;
  @OptionalField(worth, 'Bowling: for the higher total in each game.') game?: number;
  @OptionalField(worth, 'Bowling: for the higher total of all the games.') series?: number;
  @OptionalField(worth, 'Bowling: for each place that beats the one opposite in a game.') bowlerGame?: number;
  @OptionalField(worth, 'Bowling: the same, over all the games.') bowlerSeries?: number;
}

export class HandicapRule {
  @Field(pinsInGame, 'The average that gets no handicap.') basis!: number;
  @Field(percent, 'How much of the shortfall is given.') percent!: number;
  @OptionalField(pinsInGame, 'The largest handicap.') most?: number;
  @OptionalField(kinds.oneOf(['down', 'nearest']), 'What becomes of a fraction; down by default.') rounding?:
    'down' | 'nearest';
}

class PartRule {
  @Field(partName, 'Its name.') name!: string;
  @Field(round, 'Its first round.') firstRound!: number;
}

export class RulesInput implements GivenRules {
  @OptionalField(kinds.wholeNumber(1, MOST.matches), 'Snooker: matches in a fixture; 1 by default.')
  matches?: number;

  @OptionalField(snookerFields.bestOf, 'Snooker: the length of a match; 3 by default.')
  bestOf?: number;

  @OptionalField(kinds.flag, 'Snooker: plays every frame, even once a match is won.')
  playAll?: boolean;

  @OptionalField(snookerFields.reds, 'Snooker: reds in a live match; 15 by default.')
  reds?: number;

  @OptionalField(
    kinds.oneOf(['frames', 'matches', 'points']),
    "Snooker: what a fixture's score counts; frames by default.",
  )
  scoreBy?: SnookerRules['scoreBy'];

  @OptionalField(
    kinds.oneOf(['none', 'own', 'difference']),
    'Snooker: what the sides start on; none by default.',
  )
  handicaps?: SnookerRules['handicaps'];

  @OptionalField(
    kinds.orNull(kinds.wholeNumber(0, 500)),
    'Snooker: how far one start may be from the other; no limit by default.',
  )
  maximumStart?: number | null;

  @OptionalField(kinds.orNull(kinds.id), 'Snooker: another competition, whose handicaps this one uses.')
  handicapsFrom?: string | null;

  @OptionalField(kinds.wholeNumber(1, LIMITS.playersInGame / 2), 'Bowling: places on a side; 1 by default.')
  teamSize?: number;

  @OptionalField(
    kinds.wholeNumber(0, LIMITS.playersInGame / 2),
    'Bowling: bowlers that a side needs to win points; half of teamSize by default.',
  )
  minimumLineUp?: number;

  @OptionalField(kinds.wholeNumber(1, MOST.games), 'Bowling: games in a fixture; 3 by default.')
  games?: number;

  @OptionalField(kinds.orNull(kinds.objectOf(HandicapRule)), 'Bowling: null, the default, is scratch.')
  handicap?: HandicapRule | null;

  @OptionalField(
    kinds.wholeNumber(0, 100_000),
    'Bowling: games that an entering average holds for; 9 by default.',
  )
  enteringGames?: number;

  @OptionalField(pinsInGame, "Bowling: what comes off a blind's average; 10 by default.")
  blindPenalty?: number;

  @OptionalField(pinsInGame, 'Bowling: what an empty place scores; 120 by default.')
  vacancyScore?: number;

  @OptionalField(kinds.objectOf(PointsRule), 'What earns points. Those left out are 0.')
  points?: PointsRule;

  @OptionalField(
    kinds.listOf(kinds.oneOf(TIE_BREAKS), 0, TIE_BREAKS.length),
    'What parts entrants level on points, in turn.',
  )
  tieBreaks?: TieBreak[];

  @OptionalField(
    kinds.listOf(kinds.objectOf(PartRule), 0, MOST.parts),
    "Cuts a league's season into halves or thirds, each with its own table.",
  )
  parts?: PartRule[];

  @OptionalField(
    kinds.oneOf(['other-side', 'none']),
    "Who confirms a captain's first card; other-side by default.",
  )
  confirmation?: 'other-side' | 'none';
}

export const givenRules = kinds.objectOf(RulesInput);
