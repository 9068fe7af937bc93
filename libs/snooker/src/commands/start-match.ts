import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { dayPlayed } from '@scorebook/contests';
import { type AboutCommand, Command, EventStore } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { LIMITS } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import type { Pair } from '../domain';
import { matchAggregate } from '../domain/match';
import { MatchAnswerView } from '../queries/match.view';
import { changeMatch } from './change-match';
import { FULL_SET_OF_REDS, handicaps, matchId, reds, twoPlayers } from './fields';
import { findOrRegisterPair } from './register-pair';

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

  @Field(kinds.wholeNumber(1, LIMITS.framesInMatch), 'The most frames to be played.')
  bestOf!: number;

  @OptionalField(kinds.flag, 'Plays every frame, even once the match is won.')
  playAll?: boolean;

  @OptionalField(kinds.date, 'The day played; today by default.')
  playedOn?: string;

  @OptionalField(reds, 'How many reds; 15 by default.')
  reds?: number;

  @OptionalField(handicaps, "Each player's starting score, which may be negative.")
  handicaps?: Pair<number>;
}

@CommandHandler(StartMatch)
export class StartMatchHandler implements ICommandHandler<StartMatch> {
  constructor(
    private readonly store: EventStore,
    private readonly settings: Settings,
  ) {}

  execute(command: StartMatch): Promise<MatchAnswerView> {
    const playedOn = dayPlayed(this.settings.calendar, command.playedOn);
    const { bestOf, playAll = false, reds = FULL_SET_OF_REDS, handicaps = [0, 0] } = command;
    return this.store.commit(
      command,
      changeMatch(async (unit, newcomers) => {
        const matchId = await unit.newId(command.matchId);
        const playerIds = await findOrRegisterPair(unit, command.players, newcomers);
        unit.start(matchAggregate, matchId, {
          type: 'MatchStarted',
          data: { playerIds, playedOn, bestOf, playAll, reds, handicaps },
        });
        return matchId;
      }),
    );
  }
}
