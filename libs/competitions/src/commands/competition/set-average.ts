import { Field, OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers, playerReference } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import type { CompetitionEvent } from '../../domain/competition/competition';
import { rulesOf } from '../../domain/rules';
import { type AtCompetition, type Given, playerIdOf } from '../deciding';
import { pinsInGame } from '../fields';
import { CompetitionCommand, aboutCompetition, competitionHandler } from './competition-command';

const MOST_GAMES = 10_000;

export class SetAverage extends CompetitionCommand<SetAverage> {
  static readonly about = aboutCompetition("Set a bowler's entering average, or the games that they bring", {
    player: 'Ann',
    average: 160,
  });

  @Field(playerReference, 'The bowler, by name or id.')
  player!: string;

  @OptionalField(kinds.orNull(pinsInGame), 'Their entering average. Null takes it away.')
  average?: number | null;

  @OptionalField(
    kinds.wholeNumber(0, 300 * MOST_GAMES),
    "In place of average, with games: their pins in this league's earlier weeks.",
  )
  pins?: number;

  @OptionalField(kinds.wholeNumber(0, MOST_GAMES), 'The games that those pins took. 0 takes them away.')
  games?: number;

  @KnownPlayers()
  knownPlayers?: boolean;
}

export async function setAverage(fields: Given<SetAverage>, at: AtCompetition): Promise<CompetitionEvent> {
  const { average, pins, games } = fields;
  rulesOf('bowling', at.competition.rules);
  const playerId = await playerIdOf(at, fields.player, fields);
  if (average !== undefined && (pins ?? games) === undefined)
    return { type: 'AverageSet', data: { playerId, average } };
  if (average !== undefined || pins === undefined || games === undefined)
    throw Refusal.malformed({ field: 'average', message: 'Give either average, or both pins and games.' });
  if (pins > 300 * games)
    throw Refusal.malformed({
      field: 'pins',
      message: `pins is ${pins}, and ${games} games hold ${300 * games} at most.`,
    });
  return { type: 'GamesCarried', data: { playerId, pins, games } };
}

export const SetAverageHandler = competitionHandler<SetAverage>(SetAverage, setAverage);
