import type { Records, Stream } from '@scorebook/event-store';
import { matchAggregate, type MatchSummary, SIDES, summaryOfMatch } from '../domain';
import type { MatchView } from './match.view';
import { People } from './people';

export async function showMatch(records: Records, id: string): Promise<MatchView> {
  const match = await records.get(matchAggregate, id);
  return viewOfMatch(match, summaryOfMatch(match.state), await People.in(records, match.state));
}

export function viewOfMatch(
  { id, version }: Omit<Stream, 'state'>,
  match: MatchSummary,
  people: People,
): MatchView {
  return {
    id,
    version,
    status: match.status,
    playedOn: match.playedOn,
    detail: match.detail,
    players: SIDES.map((side) => people.side(side, { framesWon: match.framesWon[side] })),
    handicaps: match.handicaps,
    winner: people.nameAt(match.winner),
    winnerId: people.idAt(match.winner),
    frames: match.frameIds,
    frameWinnerIds: match.frameWinners.map((winner) => people.idAt(winner)),
    replacedFrames: match.replacedFrameIds,
    breaks: match.breaks.map(({ seat, points }) => ({
      playerId: people.at(seat).id,
      player: people.at(seat).name,
      points,
    })),
    bestOf: match.format?.bestOf ?? null,
    playAll: match.format?.playAll ?? null,
    choices: { startFrame: match.mayStartFrame },
  };
}
