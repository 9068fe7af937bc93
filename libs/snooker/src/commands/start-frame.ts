import { CommandHandler } from '@nestjs/cqrs';
import { checkRoomIn, dayPlayed } from '@scorebook/contests';
import {
  type AboutCommand,
  Handler,
  type UnitOfWork,
  VersionedCommand,
  type Work,
} from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { describeNewcomers, KnownPlayers, type Newcomers, noNewcomers } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { frameAggregate, matchAggregate, nextFrameOf, NO_HANDICAPS, type Pair } from '../domain';
import { FrameAnswerView } from '../queries/frame.view';
import { showFrame } from '../queries/show-frame';
import { frameId, FULL_SET_OF_REDS, handicaps, reds, twoPlayers } from './fields';
import { lineUpFor } from './line-up';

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

  @OptionalField(twoPlayers, 'For doubles: the partner of each of the players.')
  partners?: Pair<string>;

  @OptionalField(kinds.date, 'The day played; today by default.')
  playedOn?: string;

  @OptionalField(reds, 'How many reds; 15 by default.')
  reds?: number;

  @OptionalField(handicaps, "Each side's starting score, which may be negative.")
  handicaps?: Pair<number>;

  @OptionalField(
    kinds.id,
    'Instead of players, day, reds and handicaps: the match, whose version expectedVersion then is.',
  )
  matchId?: string;

  @KnownPlayers()
  knownPlayers?: boolean;
}

const SET_BY_THE_MATCH = ['players', 'partners', 'playedOn', 'reds', 'handicaps'] as const;

/** Gives the frame's id. */
type Decision = (unit: UnitOfWork, newcomers: Newcomers) => Promise<string>;

@CommandHandler(StartFrame)
export class StartFrameHandler extends Handler {
  constructor(private readonly settings: Settings) {
    super();
  }

  prepare(command: StartFrame): Work<object, FrameAnswerView> {
    const start = command.matchId ? this.inMatch(command, command.matchId) : this.onItsOwn(command);
    return onFrameAndPlayers(start);
  }

  private onItsOwn(command: StartFrame): Decision {
    const { players, partners, knownPlayers, reds = FULL_SET_OF_REDS, handicaps = NO_HANDICAPS } = command;
    if (!players)
      throw Refusal.malformed({ field: 'players', message: 'Give the two players, or a matchId.' });
    if (command.expectedVersion !== undefined)
      throw Refusal.malformed({
        field: 'expectedVersion',
        message: 'expectedVersion goes only with a matchId.',
      });
    const playedOn = dayPlayed(this.settings.calendar, command.playedOn, command.occurredAt);
    return async (unit, newcomers) => {
      const id = await unit.newId(command.frameId);
      const lineUp = await lineUpFor(unit, { players, partners, playedOn, knownPlayers }, newcomers);
      const data = { ...lineUp, matchId: null, reds, handicaps, breaker: 0 as const };
      return unit.start(frameAggregate, id, { type: 'FrameStarted', data }).id;
    };
  }

  private inMatch(command: StartFrame, matchId: string): Decision {
    const stray = SET_BY_THE_MATCH.filter((field) => command[field] !== undefined);
    if (stray.length > 0)
      throw Refusal.malformed(
        ...stray.map((field) => ({ field, message: `Leave ${field} out: the match sets it.` })),
      );
    return async (unit) => {
      const id = await unit.newId(command.frameId);
      const match = await unit.get(matchAggregate, matchId);
      command.checkVersion(match);
      checkRoomIn(match, 'match');
      unit.start(frameAggregate, id, nextFrameOf(matchId, match.state));
      unit.append(matchAggregate, match, { type: 'MatchFrameStarted', data: { frameId: id } });
      return id;
    };
  }
}

/** The work of a command that may register players, and answers with a frame. */
export function onFrameAndPlayers(
  decide: Decision,
): Work<{ frameId: string; newcomers: Newcomers }, FrameAnswerView> {
  return {
    async decide(unit) {
      const newcomers = noNewcomers();
      return { frameId: await decide(unit, newcomers), newcomers };
    },
    answer: async ({ frameId, newcomers }, records) => ({
      frame: await showFrame(records, frameId),
      ...(await describeNewcomers(records, newcomers)),
    }),
  };
}
