import { type Match as RecordedMatch, statusOfMatch } from '@snooker/match';
import { leaderOf } from '@snooker/sides';
import { get } from '../api/queries';
import type { Frame, Match } from '../api/types';
import { useAnswer } from '../live/use-answer';
import { mayScore } from '../session/caller';
import { keep, kept } from '../taps/kept';
import { type MatchInPlay, openingOf } from '../taps/queue';

export type { MatchInPlay };

async function countedIn({ frames, frameWinnerIds, status }: Match): Promise<string[]> {
  if (status === 'void') return [];
  const isVoid = async (id: string) =>
    (await get('/v1/snooker/frames/{id}', { path: { id } })).status === 'void';
  const voids = await Promise.all(frames.map(async (id, place) => !frameWinnerIds[place] && isVoid(id)));
  return frames.filter((_, place) => !voids[place]);
}

async function redsIn({ id, bestOf }: Match): Promise<number | undefined> {
  if (!mayScore() || bestOf === null) return undefined;
  const [first] = (await get('/v1/events', { query: { stream: id, limit: 1 } })).items;
  return first?.type === 'MatchStarted' ? first.data.reds : undefined;
}

async function loadMatch(id: string): Promise<MatchInPlay> {
  const match = await get('/v1/snooker/matches/{id}', { path: { id } });
  const [counted, reds] = await Promise.all([countedIn(match), redsIn(match)]);
  return keep(match.id, { ...match, counted, reds });
}

export const useMatch = (id: string | null) =>
  useAnswer(['match', id], async () => (id ? loadMatch(id) : undefined), id ? [id.toLowerCase()] : []);

/** The record's match or, until that has the frame, the one that this browser started it in. */
export function useMatchOf({ id, matchId }: Frame): MatchInPlay | undefined {
  const { answer } = useMatch(matchId);
  if (!matchId || answer?.frames.includes(id)) return answer;
  const foreseen = openingOf(id)?.match ?? (kept(matchId) as MatchInPlay | undefined);
  return foreseen?.frames.includes(id) ? foreseen : answer;
}

/** The live frame, or else the last that counts. */
export const currentFrameOf = ({ counted, frames }: MatchInPlay) => counted.at(-1) ?? frames.at(-1);

/** The match once it has heard how this frame of it stands. */
export function matchWith(match: MatchInPlay, frame: Frame): MatchInPlay {
  const { frames, bestOf, playAll } = match;
  const place = frames.indexOf(frame.id);
  const isNews = frame.id === match.counted.at(-1) && match.frameWinnerIds[place] !== frame.winnerId;
  if (!isNews || bestOf === null) return match;
  const frameWinnerIds = match.frameWinnerIds.with(place, frame.winnerId);
  const players = match.players.map((side) => ({
    ...side,
    framesWon: frameWinnerIds.filter((id) => id === side.id).length,
  }));
  const count = players.map(({ framesWon }) => framesWon) as [number, number];
  const status = statusOfMatch({ format: { bestOf, playAll }, count } as RecordedMatch);
  const winner = status === 'finished' ? players[leaderOf(count) ?? -1] : undefined;
  return {
    ...match,
    status,
    players,
    frameWinnerIds,
    winner: winner?.name ?? null,
    winnerId: winner?.id ?? null,
    choices: { startFrame: status === 'in-progress' && frame.status !== 'in-progress' },
  };
}
