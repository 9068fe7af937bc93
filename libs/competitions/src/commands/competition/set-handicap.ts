import { dayPlayed } from '@scorebook/contests';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers, playerReference } from '@scorebook/players';
import { wrongFormat } from '../../domain/formats/format';
import { lenderOf, rulesOf } from '../../domain/rules';
import { playerIdOf } from '../deciding';
import { scheduledDate } from '../fields';
import { CompetitionCommand, aboutCompetition, competitionHandler } from './competition-command';

export class SetHandicap extends CompetitionCommand<SetHandicap> {
  static readonly about = aboutCompetition("Set a snooker player's start, from a day on", {
    player: 'Ann',
    handicap: -7,
  });

  @Field(playerReference, 'The player, by name or id.')
  player!: string;

  @Field(kinds.wholeNumber(-250, 250), 'Their start, which may be negative.')
  handicap!: number;

  @OptionalField(
    scheduledDate,
    'Its first day; today by default. Matches that are recorded keep their starts.',
  )
  from?: string;

  @KnownPlayers()
  knownPlayers?: boolean;
}

export const SetHandicapHandler = competitionHandler(SetHandicap, async (command, deciding) => {
  rulesOf('snooker', deciding.competition.rules);
  if (lenderOf(deciding.competition.rules))
    throw wrongFormat(
      "This competition uses another's handicaps. Set it there, or change the rule handicapsFrom to null.",
    );
  const playerId = await playerIdOf(deciding, command.player, command);
  const { handicap, from = dayPlayed(deciding.calendar, undefined, command.occurredAt) } = command;
  return { type: 'HandicapSet', data: { playerId, handicap, from } };
});
