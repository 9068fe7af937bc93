import type { Records, Stream } from '@scorebook/event-store';
import { type Match, matchAggregate, type MatchSummary, SIDES, summaryOfMatch } from '../domain';
import type { MatchView } from './match.view';
import { People } from './people';

export async function showMatch(records: Records, id: string): Promise<MatchView> {
  return showMatchAsOf(records, await records.get(matchAggregate, id));
}

export async function showMatchAsOf(records: Records, match: Stream<Match>): Promise<MatchView> {
  const people = await People.in(records, match.state);
  return viewOfMatch(match, summaryOfMatch(match.state), people, await records.holdersOf([match.id]));
}

export function viewOfMatch(
  { id, version }: Omit<Stream, 'state'>,
  match: MatchSummary,
  people: People,
  fixtureIds: ReadonlyMap<string, string>,
): MatchView {
  return {
    id,
    version,
    status: match.status,
    correctedAt: match.correctedAt ?? null,
    playedOn: match.playedOn,
    fixtureId: fixtureIds.get(id) ?? null,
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
