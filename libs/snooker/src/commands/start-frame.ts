import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { checkRoomIn, dayPlayed } from '@scorebook/contests';
import { type AboutCommand, EventStore, type UnitOfWork, VersionedCommand } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { type Newcomers, describeNewcomers, noNewcomers } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { type Pair, frameAggregate } from '../domain';
import { matchAggregate, nextFrameOf } from '../domain/match';
import { FrameAnswerView } from '../queries/frame.view';
import { showFrame } from '../queries/show-frame';
import { FULL_SET_OF_REDS, frameId, handicaps, reds, twoPlayers } from './fields';
import { findOrRegisterPair } from './register-pair';

export class StartFrame extends VersionedCommand<StartFrame, FrameAnswerView> {
  static readonly about: AboutCommand = {
    summary: "Start a frame on its own, or a match's next frame",
    role: 'scorer',
    answer: FrameAnswerView,
    example: { frameId, players: ['Ann', 'Bob'] },
  };

  @OptionalField(kinds.id, 'An id of your choosing.')
  frameId?: string;

  @OptionalField(twoPlayers, 'Names or ids; the first breaks off.')
  players?: Pair<string>;

  @OptionalField(kinds.date, 'The day played; today by default.')
  playedOn?: string;

  @OptionalField(reds, 'How many reds; 15 by default.')
  reds?: number;

  @OptionalField(handicaps, "Each player's starting score, which may be negative.")
  handicaps?: Pair<number>;

  @OptionalField(
    kinds.id,
    'Instead of players, day, reds and handicaps: the match, whose version expectedVersion then is.',
  )
  matchId?: string;
}

type Start = (unit: UnitOfWork, frameId: string, newcomers: Newcomers) => Promise<void>;

const SET_BY_THE_MATCH = ['players', 'playedOn', 'reds', 'handicaps'] as const;

@CommandHandler(StartFrame)
export class StartFrameHandler implements ICommandHandler<StartFrame> {
  constructor(
    private readonly store: EventStore,
    private readonly settings: Settings,
  ) {}

  execute(command: StartFrame): Promise<FrameAnswerView> {
    const start = command.matchId ? this.inMatch(command, command.matchId) : this.onItsOwn(command);
    return this.store.commit(command, {
      async decide(unit) {
        const [frameId, newcomers] = [await unit.newId(command.frameId), noNewcomers()];
        await start(unit, frameId, newcomers);
        return { frameId, newcomers };
      },
      answer: async ({ frameId, newcomers }, records) => ({
        frame: await showFrame(records, frameId),
        newPlayers: (await describeNewcomers(records, newcomers)).newPlayers,
      }),
    });
  }

  private onItsOwn(command: StartFrame): Start {
    const { players, reds = FULL_SET_OF_REDS, handicaps = [0, 0] } = command;
    if (!players)
      throw Refusal.malformed({ field: 'players', message: 'Give the two players, or a matchId.' });
    if (command.expectedVersion !== undefined)
      throw Refusal.malformed({
        field: 'expectedVersion',
        message: 'expectedVersion goes only with a matchId.',
      });
    const playedOn = dayPlayed(this.settings.calendar, command.playedOn);
    return async (unit, frameId, newcomers) => {
      const playerIds = await findOrRegisterPair(unit, players, newcomers);
      unit.start(frameAggregate, frameId, {
        type: 'FrameStarted',
        data: { playerIds, playedOn, matchId: null, reds, handicaps, breaker: 0 },
      });
    };
  }

  private inMatch(command: StartFrame, matchId: string): Start {
    const stray = SET_BY_THE_MATCH.filter((field) => command[field] !== undefined);
    if (stray.length > 0)
      throw Refusal.malformed(
        ...stray.map((field) => ({ field, message: `Leave ${field} out: the match sets it.` })),
      );
    return async (unit, frameId) => {
      const match = await unit.get(matchAggregate, matchId);
      command.checkVersion(match);
      checkRoomIn(match, 'match');
      unit.start(frameAggregate, frameId, nextFrameOf(matchId, match.state));
      unit.append(matchAggregate, match, { type: 'MatchFrameStarted', data: { frameId } });
    };
  }
}
