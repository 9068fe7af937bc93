import { Injectable } from '@nestjs/common';
import type { Handler, Ledger, Work } from '@scorebook/event-store';
import { type Newcomers, dayPlayed, noNewcomers, tellOf } from '@scorebook/players';
import { Settings } from '@scorebook/settings';
import { parseFrames } from '../domain';
import { matchAggregate, voidMatch } from '../domain/match';
import { showMatch } from '../queries/show-match';
import { enrolPair } from './enrol-pair';
import { FULL_SET_OF_REDS } from './fields';
import { RecordMatchResult, StartMatch, type VoidMatch } from './match.commands';
import { recordResult, voidFramesOf } from './results';

/** Gives the match's id. */
type Decision = (ledger: Ledger, newcomers: Newcomers) => Promise<string>;

@Injectable()
export class MatchHandler implements Handler {
  constructor(private readonly settings: Settings) {}

  execute(
    command: StartMatch | RecordMatchResult | VoidMatch,
  ): Work<{ matchId: string; newcomers: Newcomers }> {
    const decide = this.decisionFor(command);
    return {
      async decide(ledger) {
        const newcomers = noNewcomers();
        return { matchId: await decide(ledger, newcomers), newcomers };
      },
      answer: async ({ matchId, newcomers }, records) => ({
        match: await showMatch(records, matchId),
        newPlayers: (await tellOf(records, newcomers)).newPlayers,
      }),
    };
  }

  private decisionFor(command: StartMatch | RecordMatchResult | VoidMatch): Decision {
    const { calendar } = this.settings;
    if (command instanceof StartMatch) return starting(command, dayPlayed(calendar, command.playedOn));
    if (command instanceof RecordMatchResult)
      return recording(command, dayPlayed(calendar, command.playedOn));
    return voiding(command);
  }
}

function starting(command: StartMatch, playedOn: string): Decision {
  const { bestOf, playAll = false, reds = FULL_SET_OF_REDS, handicaps = [0, 0] } = command;
  return async (ledger, newcomers) => {
    const matchId = await ledger.newId(command.matchId);
    const playerIds = await enrolPair(ledger, command.players, newcomers);
    ledger.start(matchAggregate, matchId, {
      type: 'MatchStarted',
      data: { playerIds, playedOn, bestOf, playAll, reds, handicaps },
    });
    return matchId;
  };
}

function recording(command: RecordMatchResult, playedOn: string): Decision {
  const { handicaps } = command;
  const frames = parseFrames(command.frames, handicaps);
  return async (ledger, newcomers) => {
    const matchId = await ledger.newId(command.matchId);
    const playerIds = await enrolPair(ledger, command.players, newcomers);
    recordResult(ledger, matchId, { playerIds, playedOn, frames, handicaps, imported: false });
    return matchId;
  };
}

function voiding(command: VoidMatch): Decision {
  return async (ledger) => {
    const match = await ledger.get(matchAggregate, command.matchId);
    command.checkVersion(match);
    const voided = voidMatch(match.state, command.reason);
    await voidFramesOf(ledger, match.state, command.reason);
    return ledger.append(matchAggregate, match, voided).id;
  };
}
