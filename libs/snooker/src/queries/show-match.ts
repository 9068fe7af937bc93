import type { Records } from '@scorebook/event-store';
import { SIDES } from '../domain';
import { framesWon, matchAggregate, mayStartFrame, statusOfMatch, winnerOfMatch } from '../domain/match';
import type { MatchView } from './match.view';
import { playersOf } from './show-frame';

export async function showMatch(records: Records, id: string): Promise<MatchView> {
  const { version, state: match } = await records.get(matchAggregate, id);
  const players = await playersOf(records, match);
  const [won, winner] = [framesWon(match), winnerOfMatch(match)];
  return {
    id,
    version,
    status: statusOfMatch(match),
    playedOn: match.playedOn,
    players: SIDES.map((side) => ({ id: players[side].id, name: players[side].name, framesWon: won[side] })),
    winner: winner === null ? null : players[winner].name,
    winnerId: winner === null ? null : players[winner].id,
    frames: match.frames.map((frame) => frame.frameId),
    bestOf: match.format?.bestOf ?? null,
    playAll: match.format?.playAll ?? null,
    choices: { startFrame: mayStartFrame(match) },
  };
}
