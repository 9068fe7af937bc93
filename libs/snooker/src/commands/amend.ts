import { CommandHandler } from '@nestjs/cqrs';
import { checkRoomIn, dayPlayed } from '@scorebook/contests';
import {
  type AboutCommand,
  Handler,
  type ReceiptView,
  type UnitOfWork,
  VersionedCommand,
  type Work,
} from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers, type Newcomers } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { type Calendar, Settings } from '@scorebook/settings';
import { amendFrame, frameAggregate, isSameLineUp, matchAggregate, type Pair } from '../domain';
import { FrameAnswerView } from '../queries/frame.view';
import { MatchAnswerView } from '../queries/match.view';
import { amendLineUp } from '../written/results';
import { bestOf, frameId, handicaps, matchId, twoPlayers } from './fields';
import { amendedLineUp } from './line-up';
import { onMatch } from './matches';
import { onFrameAndPlayers } from './start-frame';

abstract class AmendCommand<Self, Answer extends ReceiptView> extends VersionedCommand<Self, Answer> {
  @OptionalField(kinds.date, 'The day played.')
  playedOn?: string;

  @OptionalField(
    twoPlayers,
    'Names or ids. Each takes over the place and the play of the one who stood there.',
  )
  players?: Pair<string>;

  @OptionalField(twoPlayers, 'Their partners. Given for singles, they make it doubles.')
  partners?: Pair<string>;

  @OptionalField(handicaps, "Each side's starting score.")
  handicaps?: Pair<number>;

  @Field(kinds.reason, 'Why.')
  reason!: string;

  @KnownPlayers()
  knownPlayers?: boolean;
}

export class AmendFrame extends AmendCommand<AmendFrame, FrameAnswerView> {
  static readonly about: AboutCommand = {
    summary: 'Mend the day, players or handicaps of a frame on its own',
    role: 'admin',
    answer: FrameAnswerView,
    example: { frameId, players: ['Bob', 'Ann'], reason: 'Bob broke off' },
  };

  @Field(kinds.id, 'The frame.')
  frameId!: string;
}

export class AmendMatch extends AmendCommand<AmendMatch, MatchAnswerView> {
  static readonly about: AboutCommand = {
    summary: 'Mend the day, players, handicaps or length of a match; its frames follow',
    role: 'admin',
    answer: MatchAnswerView,
    example: { matchId, playedOn: '2024-11-12', reason: 'Entered a day late' },
  };

  @Field(kinds.id, 'The match.')
  matchId!: string;

  @OptionalField(bestOf, 'The most frames to be played, in a match scored live.')
  bestOf?: number;
}

const AMENDABLE = ['playedOn', 'players', 'partners', 'handicaps'] as const;

@CommandHandler(AmendFrame)
export class AmendFrameHandler extends Handler {
  constructor(private readonly settings: Settings) {
    super();
  }

  prepare(command: AmendFrame): Work<object, FrameAnswerView> {
    checkAmendment(command, AMENDABLE, this.settings.calendar);
    const amend = async (unit: UnitOfWork, newcomers: Newcomers) => {
      const frame = await unit.get(frameAggregate, command.frameId);
      command.checkVersion(frame);
      checkRoomIn(frame, 'frame');
      const lineUp = await amendedLineUp(unit, frame.state, command, newcomers);
      const event = amendFrame(frame.state, {
        ...lineUp,
        handicaps: command.handicaps,
        reason: command.reason,
      });
      if (event.data.rejudged || !isSameLineUp(lineUp, frame.state))
        unit.append(frameAggregate, frame, event);
      return frame.id;
    };
    return onFrameAndPlayers(amend);
  }
}

@CommandHandler(AmendMatch)
export class AmendMatchHandler extends Handler {
  constructor(private readonly settings: Settings) {
    super();
  }

  prepare(command: AmendMatch): Work<object, MatchAnswerView> {
    checkAmendment(command, [...AMENDABLE, 'bestOf'], this.settings.calendar);
    const { handicaps, bestOf, reason } = command;
    const amend = async (unit: UnitOfWork, newcomers: Newcomers) => {
      const match = await unit.get(matchAggregate, command.matchId);
      command.checkVersion(match);
      checkRoomIn(match, 'match');
      const lineUp = await amendedLineUp(unit, match.state, command, newcomers);
      await amendLineUp(unit, match, { ...lineUp, handicaps, bestOf, reason });
      return { matchId: match.id };
    };
    return onMatch(amend);
  }
}

function checkAmendment<Amend extends { playedOn?: string }>(
  command: Amend,
  fields: readonly (keyof Amend & string)[],
  calendar: Calendar,
): void {
  if (fields.every((field) => command[field] === undefined))
    throw Refusal.malformed({ field: '', message: `Give what is to be amended: ${fields.join(', ')}.` });
  if (command.playedOn !== undefined) dayPlayed(calendar, command.playedOn);
}
