import { Injectable } from '@nestjs/common';
import type { Handler, Ledger, Work } from '@scorebook/event-store';
import { type Newcomers, checkRoomIn, dayPlayed, noNewcomers, tellOf } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { frameAggregate } from '../domain';
import { matchAggregate, nextFrameOf } from '../domain/match';
import { showFrame } from '../queries/show-frame';
import { enrolPair } from './enrol-pair';
import { FULL_SET_OF_REDS } from './fields';
import type { StartFrame } from './start-frame.command';

type Start = (ledger: Ledger, frameId: string, newcomers: Newcomers) => Promise<void>;

const SET_BY_THE_MATCH = ['players', 'playedOn', 'reds', 'handicaps'] as const;

@Injectable()
export class StartFrameHandler implements Handler {
  constructor(private readonly settings: Settings) {}

  execute(command: StartFrame): Work<{ frameId: string; newcomers: Newcomers }> {
    const start = command.matchId ? this.inMatch(command, command.matchId) : this.onItsOwn(command);
    return {
      async decide(ledger) {
        const [frameId, newcomers] = [await ledger.newId(command.frameId), noNewcomers()];
        await start(ledger, frameId, newcomers);
        return { frameId, newcomers };
      },
      answer: async ({ frameId, newcomers }, records) => ({
        frame: await showFrame(records, frameId),
        newPlayers: (await tellOf(records, newcomers)).newPlayers,
      }),
    };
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
    return async (ledger, frameId, newcomers) => {
      const playerIds = await enrolPair(ledger, players, newcomers);
      ledger.start(frameAggregate, frameId, {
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
    return async (ledger, frameId) => {
      const match = await ledger.get(matchAggregate, matchId);
      command.checkVersion(match);
      checkRoomIn(match, 'match');
      ledger.start(frameAggregate, frameId, nextFrameOf(matchId, match.state));
      ledger.append(matchAggregate, match, { type: 'MatchFrameStarted', data: { frameId } });
    };
  }
}
