import { CommandHandler } from '@nestjs/cqrs';
import { dayPlayed } from '@scorebook/contests';
import { type AboutCommand, Accept, Command, Handler, type Work } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers } from '@scorebook/players';
import type { DoubtCode } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import type { Pair } from '../domain';
import { MatchAnswerView } from '../queries/match.view';
import { recordResult } from '../written/results';
import { twinOf } from '../written/typed';
import { breaks, framesWon, handicaps, type NamedBreak, twoPlayers, writtenFrames } from './fields';
import { onMatch, readMatch } from './matches';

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

  @OptionalField(twoPlayers, 'For doubles: the partner of each of the players.')
  partners?: Pair<string>;

  @OptionalField(kinds.date, 'The day played; today by default.')
  playedOn?: string;

  @OptionalField(writtenFrames, "Each frame's score, with any breaks in brackets.")
  frames?: string;

  @OptionalField(framesWon, 'Instead of frames: how many each side won.')
  framesWon?: Pair<number>;

  @OptionalField(breaks, 'Breaks whose frame is not known, and in doubles who made those in brackets.')
  breaks?: NamedBreak[];

  @OptionalField(handicaps, 'The starting scores, which the written scores include.')
  handicaps?: Pair<number>;

  @Accept()
  accept?: DoubtCode[];

  @KnownPlayers()
  knownPlayers?: boolean;
}

@CommandHandler(RecordMatchResult)
export class RecordMatchResultHandler extends Handler {
  constructor(private readonly settings: Settings) {
    super();
  }

  prepare(command: RecordMatchResult): Work<object, MatchAnswerView> {
    const match = Object.assign({}, command, {
      playedOn: dayPlayed(this.settings.calendar, command.playedOn, command.occurredAt),
    });
    return onMatch(async (unit, newcomers) => {
      const matchId = await unit.newId(match.matchId);
      const { lineUp, result, doubts } = await readMatch(unit, match, newcomers);
      const twin = await twinOf(unit, lineUp, result);
      recordResult(unit, matchId, { ...lineUp, handicaps: match.handicaps, imported: false }, result);
      return { matchId, warnings: twin ? [...doubts, twin] : doubts };
    });
  }
}
