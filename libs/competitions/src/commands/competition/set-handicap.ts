import { CommandHandler } from '@nestjs/cqrs';
import { Field, kinds } from '@scorebook/fields';
import { KnownPlayers, playerReference } from '@scorebook/players';
import type { CompetitionEvent } from '../../domain/competition/competition';
import { snookerRules } from '../../domain/rules';
import {
  CompetitionCommand,
  CompetitionHandler,
  type Deciding,
  aboutCompetition,
  playerIdOf,
} from './competition-command';

export class SetHandicap extends CompetitionCommand<SetHandicap> {
  static readonly about = aboutCompetition("Set a snooker player's start, for matches from now on", {
    player: 'Ann',
    handicap: -7,
  });

  @Field(playerReference, 'The player, by name or id.')
  player!: string;

  @Field(kinds.wholeNumber(-250, 250), 'Their start, which may be negative.')
  handicap!: number;

  @KnownPlayers()
  knownPlayers?: boolean;
}

@CommandHandler(SetHandicap)
export class SetHandicapHandler extends CompetitionHandler<SetHandicap> {
  protected async decide(command: SetHandicap, deciding: Deciding): Promise<CompetitionEvent> {
    snookerRules(deciding.competition.rules);
    const playerId = await playerIdOf(deciding, command.player, command);
    return { type: 'HandicapSet', data: { playerId, handicap: command.handicap } };
  }
}
