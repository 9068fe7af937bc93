import { type Facts, resultIn, whoScores } from '../facts';
import { isBye, placesOf } from '../fixture/fixture';
import { type Meeting, invalidLineUp, lineUpOf, sideByRoster } from '../fixture/meeting';
import { type Who, byPlayer, whoAmong } from '../identity';
import { type Contest, type GameResult, type LineUp, type Place, filled, inPlaces, playersOf } from '../play';
import { addTo, averageOf } from '../scoring/averages';
import {
  type BowlingRules,
  type Night,
  resultOfBowlingAward,
  resultOfBowlingScore,
  resultOfGames,
  scoreGame,
  scratchPinsOf,
} from '../scoring/bowling';
import type { ScoredGame, Tally } from '../scoring/scored';
import { type Pair, SIDE_NAMES, type Side, forEachSide } from '../sides';
import { type Bowler, bowlers, byPinsPerGame } from '../tables/players';
import type { DatedScoresheet, Figures, Scorer, Scoring } from './scoring';

export const bowlingScoring = (rules: BowlingRules): Scoring<GameResult, Bowler> => ({
  plays: rules.games,
  playsRule: 'games',
  sideSize: rules.teamSize,
  playsByes: true,
  usesAverages: true,
  usesFrames: false,
  untoldByScore: 'the games and the series',
  lineUpIn: (_game, places, sideOf) =>
    lineUpOf(forEachSide((side) => places.filter(({ playerId }) => sideOf(playerId) === side))),
  lineUpAfter: (meeting, lineUp, before, after) => lineUpAfter(rules, meeting, lineUp, [before, after]),
  scorer: (facts) => scorer(rules, facts),
  players: (facts, fixtures) => bowlers(facts, rules, fixtures),
  order: byPinsPerGame,
});

/** An average rests on the games of earlier dates. */
function scorer(rules: BowlingRules, facts: Facts): Scorer {
  const who = whoScores(facts);
  const entering = byPlayer(facts.competition.averages, who);
  return (sheet, past) => {
    if (sheet.date !== null && sheet.plays.length > 0) past.moveTo(sheet.date);
    const given = byPlayer(sheet.state.averages, who);
    const tonight = talliesOf(sheet, who);
    const averageFor = (id: string) =>
      averageOf(rules, {
        given: given.get(id)?.average,
        entering: entering.get(id)?.average,
        earlier: past.tallyOf(id),
        tonight: tonight.get(id),
      });
    const night: Night = { rules, isBye: isBye(sheet.state), averageOf: (id) => averageFor(who(id)) };
    const figures = figuresOf(night, sheet);
    const users = sheet.status === 'played' ? usersOfAverages(rules, figures.games) : [];
    const averagesAt = users.reduce((latest, id) => Math.max(latest, past.changedAt(who(id))), 0);
    return { ...figures, bowled: tonight, averagesAt };
  };
}

/** Those whose average, as it was worked out, goes into a result. */
function usersOfAverages({ handicap }: BowlingRules, games: readonly ScoredGame[] = []): string[] {
  const usesAll = handicap !== null || games.some(({ target }) => target !== null);
  const users = [];
  for (const { home, away } of games)
    for (const { playerId, kind, averageFrom } of [...home, ...away])
      if (playerId && averageFrom !== 'given' && (usesAll || kind === 'blind')) users.push(playerId);
  return users;
}

function talliesOf(sheet: DatedScoresheet, who: Who): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { playId } of sheet.plays) {
    for (const { playerId, score } of (resultIn(sheet, playId) as GameResult).bowlers)
      if (score !== null) addTo(tallies, who(playerId), { games: 1, pins: score });
  }
  return tallies;
}

function figuresOf(night: Night, sheet: DatedScoresheet): Figures {
  const { award, teamScore } = sheet.state;
  const isPlayed = sheet.status === 'played';
  const games = sheet.plays.map((play) =>
    scoreGame(night, play as Contest, resultIn(sheet, play.playId) as GameResult),
  );
  const result = award
    ? resultOfBowlingAward(night.rules, award)
    : teamScore
      ? resultOfBowlingScore(night, teamScore)
      : resultOfGames(night, games, isPlayed);
  return {
    ...result,
    games,
    scratchPins: forEachSide((side) => (isPlayed ? scratchPinsOf(games, side) : 0)),
  };
}

function lineUpAfter(rules: BowlingRules, meeting: Meeting, lineUp: LineUp, games: Pair<GameResult>): LineUp {
  const who = whoAmong(meeting.players);
  const [seatsBefore, seats] = forEachSide((index) => playersOf(games[index]));
  const newcomers = new Set(
    seats.filter((id) => !placesOf(lineUp).some(({ playerId }) => who(playerId) === who(id))),
  );
  const follow = (place: Place | null): Place | null => {
    if (!place) return null;
    const same = seats.find((id) => who(id) === who(place.playerId));
    if (same)
      return (place.blind ?? place.wasBlind) ? { playerId: same, wasBlind: true } : { playerId: same };
    if (place.blind) return place;
    const inSeat =
      seats.length === seatsBefore.length ? seats[seatsBefore.indexOf(place.playerId)] : undefined;
    if (inSeat && newcomers.delete(inSeat)) return { playerId: inSeat };
    return place.wasBlind ? { playerId: place.playerId, blind: true } : null;
  };
  const sides = forEachSide((side) => inPlaces(lineUp[SIDE_NAMES[side]], rules.teamSize).map(follow));
  const joining: Pair<Place[]> = [[], []];
  const lineUpNow = () => forEachSide((side) => filled(sides[side], joining[side]));
  const standIns: string[] = [];
  for (const playerId of newcomers) {
    const side = sideByRoster(meeting, playerId);
    if (side === undefined) standIns.push(playerId);
    else joining[side].push({ playerId });
  }
  for (const playerId of standIns)
    joining[onlySideWithRoom(rules, lineUpNow(), meeting.players(playerId).name)].push({ playerId });
  return lineUpOf(lineUpNow());
}

function onlySideWithRoom({ teamSize }: BowlingRules, sides: Pair<Place[]>, name: string): Side {
  const [side, another] = ([0, 1] as const).filter((each) => sides[each].length < teamSize);
  if (side !== undefined && another === undefined) return side;
  throw invalidLineUp(
    side !== undefined
      ? `${name} is on neither side's roster in this game's fixture. Put them on one, or use RemovePlay and then AddPlay with home.`
      : `Neither side of this game's fixture has a place for ${name}.`,
  );
}
