import { get } from '../api/queries';
import { type Result, resultOfFrame, resultOfGame, resultOfMatch } from '../lists/results';

const RECENT = 6;

const newestFirst = (results: Result[]) =>
  results.sort((one, other) => other.playedOn.localeCompare(one.playedOn));

interface Narrowed {
  inMatch?: boolean;
  from?: string;
  to?: string;
}

async function playThatIs(status: 'in-progress' | 'finished', limit: number, { inMatch, ...days }: Narrowed) {
  const query = { status, limit, ...days };
  const [frames, matches, games] = await Promise.all([
    get('/v1/snooker/frames', { query: { ...query, inMatch } }),
    get('/v1/snooker/matches', { query }),
    get('/v1/bowling/games', { query }),
  ]);
  return { frames: frames.items, matches: matches.items, games: games.items };
}

/** A match with a frame on the table is shown by that frame. */
export async function playInProgress(days: Narrowed = {}): Promise<Result[]> {
  const { frames, matches, games } = await playThatIs('in-progress', 24, days);
  const betweenFrames = matches.filter(({ id }) => !frames.some((frame) => frame.matchId === id));
  return newestFirst([
    ...frames.map(resultOfFrame),
    ...games.map(resultOfGame),
    ...betweenFrames.map(resultOfMatch),
  ]);
}

export async function recentResults() {
  const { frames, matches, games } = await playThatIs('finished', RECENT, { inMatch: false });
  // They take turns within a day, so that an evening of matches does not push out its single frames.
  const inTurn = [matches.map(resultOfMatch), frames.map(resultOfFrame)]
    .flatMap((results) => [...results.entries()])
    .sort(([one], [other]) => one - other)
    .map(([, result]) => result);
  return {
    snooker: newestFirst(inTurn).slice(0, RECENT),
    bowling: games.map(resultOfGame),
  };
}

export async function thisYear() {
  const [snooker, bowling] = await Promise.all([get('/v1/reports/snooker'), get('/v1/reports/bowling')]);
  return { year: snooker.from.slice(0, 4), snooker: snooker.players, bowling: bowling.players };
}
