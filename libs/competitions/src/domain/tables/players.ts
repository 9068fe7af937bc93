import type { Facts } from '../facts';
import { type Who, byPlayer, rosters } from '../identity';
import { averageOf, carriedBy, handicapOf } from '../scoring/averages';
import type { BowlingRules } from '../scoring/bowling';
import {
  type Average,
  type ScoredFixture,
  type ScoredPlace,
  type Tally,
  inDateOrder,
} from '../scoring/scored';
import { wonMatch } from '../scoring/snooker';
import { SIDE_NAMES, type Side, sum } from '../sides';
import { highestOf } from './standings';

export interface Listed extends Partial<Tally> {
  playerId: string;
  /** Null for a stand-in. */
  entrantId: string | null;
  handicap: number | null;
}

export interface SnookerPlayer extends Listed {
  matches: number;
  matchWins: number;
  frames: number;
  wins: number;
  highestBreak: number | null;
}

export interface Bowler extends Omit<Listed, keyof Tally>, Tally, Average {
  highGame: number | null;
  highSeries: number | null;
  highHandicapGame: number | null;
  highHandicapSeries: number | null;
  enteringAverage: number | null;
  /** Won against the place opposite. */
  matchPoints: number;
}

export type Played = Pick<ScoredFixture, 'id' | 'date' | 'status' | 'matches' | 'games' | 'seriesPoints'>;

const notCancelled = (fixtures: readonly Played[]) => fixtures.filter(({ status }) => status !== 'cancelled');

/** Everyone on a roster or who has played, in no order. Doubles count only for breaks. */
export function snookerPlayers(
  { competition, who }: Facts,
  fixtures: readonly Played[],
  startOf: (playerId: string) => number,
): SnookerPlayer[] {
  const entrantOf = rosters(competition.entrants, who);
  const players = new Map<string, SnookerPlayer>();
  const rowOf = (playerId: string): SnookerPlayer => {
    const row = players.get(playerId) ?? {
      playerId,
      entrantId: entrantOf.get(playerId) ?? null,
      matches: 0,
      matchWins: 0,
      frames: 0,
      wins: 0,
      highestBreak: null,
      handicap: startOf(playerId),
    };
    players.set(playerId, row);
    return row;
  };
  for (const playerId of entrantOf.keys()) rowOf(playerId);

  for (const match of notCancelled(fixtures).flatMap(({ matches }) => matches)) {
    if (!match.finished || !match.playerIds) continue;
    for (const side of [0, 1] satisfies Side[]) {
      const [row, partner] = match.playerIds[side].map((id) => rowOf(who(id)));
      if (!row || partner) continue;
      row.matches += 1;
      row.matchWins += Number(wonMatch(match, side));
      row.frames += sum(match.framesWon);
      row.wins += match.framesWon[side];
    }
    for (const { playerId, points } of match.breaks) {
      const row = rowOf(who(playerId));
      row.highestBreak = Math.max(...points, row.highestBreak ?? 0);
    }
  }
  return [...players.values()];
}

export interface BowledGame {
  gameId: string;
  fixtureId: string;
  date: string | null;
  score: number;
  handicap: number;
}

/** The finished games that each bowler really bowled, by date, in fixtures that are not cancelled. */
export function gamesByBowler(fixtures: readonly Played[], who: Who): Map<string, BowledGame[]> {
  const byBowler = new Map<string, BowledGame[]>();
  for (const { id: fixtureId, date, games } of inDateOrder(notCancelled(fixtures))) {
    for (const { playId: gameId, home, away } of games) {
      for (const { playerId, kind, score, handicap } of [...home, ...away]) {
        if (kind !== 'bowled' || playerId === null || score === null) continue;
        const bowled = byBowler.get(who(playerId)) ?? [];
        bowled.push({ gameId, fixtureId, date, score, handicap: handicap ?? 0 });
        byBowler.set(who(playerId), bowled);
      }
    }
  }
  return byBowler;
}

/** Everyone on a roster or who has bowled, in no order, with the average and handicap for their next fixture. */
export function bowlers(
  { competition, who }: Facts,
  rules: BowlingRules,
  fixtures: readonly Played[],
): Bowler[] {
  const entrantOf = rosters(competition.entrants, who);
  const entering = byPlayer(competition.averages, who);
  const bowled = gamesByBowler(fixtures, who);
  const [carried, matchPoints] = [carriedBy(competition.carried, who), matchPointsIn(fixtures, who)];
  return [...new Set([...entrantOf.keys(), ...bowled.keys(), ...carried.keys()])].map((playerId) => {
    const games = bowled.get(playerId) ?? [];
    const nights = byFixture(games).filter((night) => night.length === rules.games);
    const earlier = tallyOf(games, carried.get(playerId));
    const enteringAverage = entering.get(playerId)?.average ?? null;
    const next = averageOf(rules, { entering: enteringAverage, earlier });
    return {
      playerId,
      entrantId: entrantOf.get(playerId) ?? null,
      ...(earlier ?? { games: 0, pins: 0 }),
      highGame: highestOf(games.map(scratch)),
      highSeries: highestOf(nights.map((night) => sum(night.map(scratch)))),
      highHandicapGame: highestOf(games.map(withHandicap)),
      highHandicapSeries: highestOf(nights.map((night) => sum(night.map(withHandicap)))),
      enteringAverage,
      matchPoints: matchPoints.get(playerId) ?? 0,
      ...next,
      handicap: handicapOf(rules, next.average),
    };
  });
}

/** For each game that they really bowled, and for a place's series where they bowled all of it. */
function matchPointsIn(fixtures: readonly Played[], who: Who): Map<string, number> {
  const won = new Map<string, number>();
  const bowlerIn = (place?: ScoredPlace) =>
    place?.kind === 'bowled' && place.playerId ? who(place.playerId) : undefined;
  const credit = (id: string | undefined, points: number) => id && won.set(id, (won.get(id) ?? 0) + points);
  for (const { games, seriesPoints } of notCancelled(fixtures)) {
    for (const place of games.flatMap(({ home, away }) => [...home, ...away]))
      credit(bowlerIn(place), place.points);
    SIDE_NAMES.forEach((name, side) =>
      seriesPoints[side]?.forEach((points, place) => {
        const [first, ...rest] = games.map((game) => bowlerIn(game[name][place]));
        if (rest.every((id) => id === first)) credit(first, points);
      }),
    );
  }
  return won;
}

export function tallyOf(
  bowled: BowledGame[],
  { games, pins }: Tally = { games: 0, pins: 0 },
): Tally | undefined {
  const tally = { games: games + bowled.length, pins: pins + sum(bowled.map(scratch)) };
  return tally.games > 0 ? tally : undefined;
}

const scratch = ({ score }: BowledGame): number => score;
const withHandicap = ({ score, handicap }: BowledGame): number => score + handicap;

function byFixture(games: BowledGame[]): BowledGame[][] {
  const nights = new Map<string, BowledGame[]>();
  for (const game of games) nights.set(game.fixtureId, [...(nights.get(game.fixtureId) ?? []), game]);
  return [...nights.values()];
}

/** Compared as fractions. Those without games come last. */
export function byPinsPerGame(one: Tally, other: Tally): number {
  if (one.games === 0 || other.games === 0) return Math.sign(other.games) - Math.sign(one.games);
  return other.pins * one.games - one.pins * other.games;
}
