import { CommandHandler } from '@nestjs/cqrs';
import { Field, kinds } from '@scorebook/fields';
import { KnownPlayers, playerReference } from '@scorebook/players';
import type { CompetitionEvent } from '../../domain/competition/competition';
import { bowlingRules } from '../../domain/rules';
import { pinsInGame } from '../fields';
import {
  CompetitionCommand,
  CompetitionHandler,
  type Deciding,
  aboutCompetition,
  playerIdOf,
} from './competition-command';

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

@CommandHandler(SetAverage)
export class SetAverageHandler extends CompetitionHandler<SetAverage> {
  protected async decide(command: SetAverage, deciding: Deciding): Promise<CompetitionEvent> {
    bowlingRules(deciding.competition.rules);
    const playerId = await playerIdOf(deciding, command.player, command);
    return { type: 'AverageSet', data: { playerId, average: command.average } };
  }
}
