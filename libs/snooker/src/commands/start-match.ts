import { CommandHandler } from '@nestjs/cqrs';
import { dayPlayed } from '@scorebook/contests';
import { type AboutCommand, Command, Handler, type Work } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers } from '@scorebook/players';
import { Settings } from '@scorebook/settings';
import type { Pair } from '../domain';
import { MatchAnswerView } from '../queries/match.view';
import { bestOf, handicaps, matchId, reds, twoPlayers } from './fields';
import { onMatch, startMatch } from './matches';

export class StartMatch extends Command<StartMatch, MatchAnswerView> {
  static readonly about: AboutCommand = {
    summary: 'Start a match',
    role: 'scorer',
    answer: MatchAnswerView,
    example: { matchId, players: ['Ann', 'Bob'], bestOf: 5 },
  };

  @OptionalField(kinds.id, 'An id of your choosing.')
  matchId?: string;

  @Field(twoPlayers, 'Names or ids; the first breaks off in the first frame.')
  players!: Pair<string>;

  @OptionalField(twoPlayers, 'For doubles: the partner of each of the players.')
  partners?: Pair<string>;

  @Field(bestOf, 'The most frames to be played.')
  bestOf!: number;

  @OptionalField(kinds.flag, 'Plays every frame, even once the match is won.')
  playAll?: boolean;

  @OptionalField(kinds.date, 'The day played; today by default.')
  playedOn?: string;

  @OptionalField(reds, 'How many reds; 15 by default.')
  reds?: number;

  @OptionalField(handicaps, "Each side's starting score, which may be negative.")
  handicaps?: Pair<number>;

  @KnownPlayers()
  knownPlayers?: boolean;
}

@CommandHandler(StartMatch)
export class StartMatchHandler extends Handler {
  constructor(private readonly settings: Settings) {
    super();
  }

  prepare(command: StartMatch): Work<object, MatchAnswerView> {
    const match = Object.assign({}, command, {
      playedOn: dayPlayed(this.settings.calendar, command.playedOn, command.occurredAt),
    });
    return onMatch(async (unit, newcomers) => ({ matchId: await startMatch(unit, match, newcomers) }));
  }
}
