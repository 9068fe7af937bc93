import * as bowling from '@scorebook/bowling';
import type { KnownStream, Records, Stream } from '@scorebook/event-store';
import * as snooker from '@scorebook/snooker';
import type { Scoresheet } from '../domain/facts';
import { type Fixture, contestsOf } from '../domain/fixture/fixture';
import { type Breaks, type GameResult, type MatchResult, type PlayResult, isMatch } from '../domain/play';
import { forEachSide, sum } from '../domain/sides';

/** What a fixture needs to know of a match, without its frames, or of a game. Nothing for any other stream. */
export function resultOfPlay({ aggregate, stream }: KnownStream): PlayResult | undefined {
  if (aggregate === snooker.matchAggregate) return resultOfMatch(stream.state as snooker.Match);
  return aggregate === bowling.gameAggregate ? resultOfGame(stream.state as bowling.Game) : undefined;
}

function resultOfMatch(match: snooker.Match): MatchResult {
  const { status, playedOn, playerIds, partnerIds, handicaps, framesWon, detail, breaks } =
    snooker.resultOf(match);
  const sides = forEachSide((side) => (partnerIds ? [playerIds[side], partnerIds[side]] : [playerIds[side]]));
  return {
    status,
    playedOn,
    resultPosition: match.resultPosition,
    sides,
    handicaps,
    framesWon,
    isWritten: detail !== 'shots',
    totals: detail === 'count' ? null : [0, 0],
    breaks: status === 'finished' ? bySeat(match, breaks) : [],
  };
}

function resultOfGame(game: bowling.Game): GameResult {
  const { status, playedOn, bowlers } = bowling.resultOf(game);
  return {
    status,
    playedOn,
    resultPosition: game.resultPosition,
    bowlers: bowlers.map(({ playerId, score, withdrawn }) => ({
      playerId,
      score: status === 'finished' ? score : null,
      withdrawn,
    })),
  };
}

/** Replays the fixtures' play. Its frames are left out, and with them their breaks and totals. */
export async function sheetsOf(
  records: Records,
  fixtures: readonly Stream<Fixture>[],
): Promise<Scoresheet[]> {
  const playIdsOf = ({ state }: Stream<Fixture>) => contestsOf(state).map(({ playId }) => playId);
  const streams = await records.load(fixtures.flatMap(playIdsOf));
  return fixtures.map((fixture) => {
    const results: Scoresheet['results'] = {};
    for (const playId of playIdsOf(fixture)) {
      const known = streams.get(playId);
      const result = known && resultOfPlay(known);
      if (result) results[playId] = result;
    }
    return { results, ...fixture };
  });
}

/** How many fixtures' frames to hold in memory at once. */
export const FIXTURES_AT_A_TIME = 20;

export async function sheetsWithFrames(
  records: Records,
  fixtures: readonly Stream<Fixture>[],
): Promise<Scoresheet[]> {
  const sheets = await sheetsOf(records, fixtures);
  const results = sheets
    .flatMap(({ results }) => Object.entries(results))
    .filter(([, result]) => isMatch(result));
  const matches = await records.getAll(
    snooker.matchAggregate,
    results.map(([id]) => id),
  );
  await records.load(matches.flatMap(({ state }) => snooker.resultOf(state).frameIds));
  for (const [id, result] of results) Object.assign(result, await fromFrames(records, id));
  return sheets;
}

async function fromFrames(
  records: Records,
  matchId: string,
): Promise<Pick<MatchResult, 'breaks' | 'totals'>> {
  const { state: match } = await records.get(snooker.matchAggregate, matchId);
  const { status, detail, frameIds, breaks } = snooker.resultOf(match);
  const frames = (await records.getAll(snooker.frameAggregate, frameIds)).map(({ state }) => state);
  const finished = frames.filter(({ finishedAt, isWritten }) => isWritten || finishedAt);
  const totals = forEachSide((side) =>
    sum(finished.map((frame) => snooker.figuresOfSeat(frame, side).score)),
  );
  return {
    breaks: status === 'finished' ? bySeat(match, [...frames.flatMap(snooker.breaksIn), ...breaks]) : [],
    totals: detail === 'count' ? null : totals,
  };
}

function bySeat(
  { playerIds, partnerIds }: snooker.Match,
  breaks: { seat: number; points: number }[],
): Breaks[] {
  return [...playerIds, ...(partnerIds ?? [])].flatMap((playerId, seat) => {
    const points = breaks.filter((each) => each.seat === seat).map((each) => each.points);
    return points.length > 0 ? { playerId, points } : [];
  });
}
