import { Field, kinds } from '@scorebook/fields';
import { KnownPlayers, playerReference } from '@scorebook/players';
import { rulesOf } from '../../domain/rules';
import { playerIdOf } from '../deciding';
import { pinsInGame } from '../fields';
import { CompetitionCommand, aboutCompetition, competitionHandler } from './competition-command';

export class SetAverage extends CompetitionCommand<SetAverage> {
  static readonly about = aboutCompetition("Set a bowler's entering average", {
    player: 'Ann',
    average: 160,
  });

  @Field(playerReference, 'The bowler, by name or id.')
  player!: string;

  @Field(kinds.orNull(pinsInGame), 'Null takes it away.')
  average!: number | null;

  @KnownPlayers()
  knownPlayers?: boolean;
}

export const SetAverageHandler = competitionHandler(SetAverage, async (command, deciding) => {
  rulesOf('bowling', deciding.competition.rules);
  const playerId = await playerIdOf(deciding, command.player, command);
  return { type: 'AverageSet', data: { playerId, average: command.average } };
});
