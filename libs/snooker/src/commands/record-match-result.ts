import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { dayPlayed } from '@scorebook/contests';
import { type AboutCommand, Command, EventStore } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { Settings } from '@scorebook/settings';
import { type Pair, parseFrames } from '../domain';
import { MatchAnswerView } from '../queries/match.view';
import { changeMatch } from './change-match';
import { handicaps, twoPlayers } from './fields';
import { findOrRegisterPair } from './register-pair';
import { recordResult } from './results';

const writtenFrames = kinds.textThat(
  'text without control characters',
  {},
  (text) => !/[^\P{Cc}\t\r\n]|\p{Cs}/u.test(text),
);

export class RecordMatchResult extends Command<RecordMatchResult, MatchAnswerView> {
  static readonly about: AboutCommand = {
    summary: 'Record a match that was only written down',
    role: 'scorer',
    answer: MatchAnswerView,
    example: { players: ['Ann', 'Bob'], frames: '104(104)-0; 21-101(88); 66-62' },
  };

  @OptionalField(kinds.id, 'An id of your choosing.')
  matchId?: string;

  @Field(twoPlayers, 'Names or ids, in the order of the scores.')
  players!: Pair<string>;

  @OptionalField(kinds.date, 'The day played; today by default.')
  playedOn?: string;

  @Field(writtenFrames, "Each frame's score, with any breaks in brackets.")
  frames!: string;

  @OptionalField(handicaps, 'The starting scores, which the written scores include.')
  handicaps?: Pair<number>;
}

@CommandHandler(RecordMatchResult)
export class RecordMatchResultHandler implements ICommandHandler<RecordMatchResult> {
  constructor(
    private readonly store: EventStore,
    private readonly settings: Settings,
  ) {}

  execute(command: RecordMatchResult): Promise<MatchAnswerView> {
    const playedOn = dayPlayed(this.settings.calendar, command.playedOn);
    const { handicaps } = command;
    const frames = parseFrames(command.frames, handicaps);
    return this.store.commit(
      command,
      changeMatch(async (unit, newcomers) => {
        const matchId = await unit.newId(command.matchId);
        const playerIds = await findOrRegisterPair(unit, command.players, newcomers);
        recordResult(unit, matchId, { playerIds, playedOn, frames, handicaps, imported: false });
        return matchId;
      }),
    );
  }
}
