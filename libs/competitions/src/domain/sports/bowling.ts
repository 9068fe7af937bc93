import { type Facts, resultIn, whoScores } from '../facts';
import { isBye, placesOf } from '../fixture/fixture';
import { type Meeting, invalidLineUp, lineUpOf, sideByRoster } from '../fixture/meeting';
import { type Who, byPlayer, whoAmong } from '../identity';
import { type Contest, type GameResult, type LineUp, type Place, playersOf } from '../play';
import { type Tally, addTo, averageOf } from '../scoring/averages';
import {
  type BowlingRules,
  type Night,
  resultOfBowlingAward,
  resultOfGames,
  scoreGame,
  scratchPinsOf,
} from '../scoring/bowling';
import { type Pair, SIDE_NAMES, forEachSide } from '../sides';
import { type Bowler, bowlers, byPinsPerGame } from '../tables/players';
import type { DatedScoresheet, Figures, Scoring } from './scoring';

export const bowlingScoring = (rules: BowlingRules): Scoring<GameResult, Bowler> => ({
  plays: rules.games,
  playsRule: 'games',
  sideSize: rules.teamSize,
  playsByes: true,
  usesAverages: true,
  lineUpIn: (_game, places, sideOf) =>
    lineUpOf(forEachSide((side) => places.filter(({ playerId }) => sideOf(playerId) === side))),
  lineUpAfter: (meeting, lineUp, before, after) => lineUpAfter(rules, meeting, lineUp, [before, after]),
  scorer: (facts) => scorer(rules, facts),
  players: (facts, fixtures) => bowlers(facts, rules, fixtures),
  order: byPinsPerGame,
});

/** An average rests on the games of earlier dates. */
function scorer(rules: BowlingRules, facts: Facts): (sheet: DatedScoresheet) => Figures {
  const who = whoScores(facts);
  const entering = byPlayer(facts.competition.averages, who);
  const earlier = new Map<string, Tally>();
  let today: { date: string | null; bowled: [string, Tally][] } = { date: null, bowled: [] };
  return (sheet) => {
    if (sheet.date !== today.date) {
      for (const [playerId, tally] of today.bowled) addTo(earlier, playerId, tally);
      today = { date: sheet.date, bowled: [] };
    }
    const given = byPlayer(sheet.state.averages, who);
    const tonight = talliesOf(sheet, who);
    if (sheet.status !== 'cancelled') today.bowled.push(...tonight);
    const averageFor = (id: string) =>
      averageOf(rules, {
        given: given.get(id)?.average,
        entering: entering.get(id)?.average,
        earlier: earlier.get(id),
        tonight: tonight.get(id),
      });
    return figuresOf({ rules, isBye: isBye(sheet.state), averageOf: (id) => averageFor(who(id)) }, sheet);
  };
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
  const { award } = sheet.state;
  const isPlayed = sheet.status === 'played';
  const games = sheet.plays.map((play) =>
    scoreGame(night, play as Contest, resultIn(sheet, play.playId) as GameResult),
  );
  const result = award ? resultOfBowlingAward(night.rules, award) : resultOfGames(night, games, isPlayed);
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
  const follow = (place: Place): Place[] => {
    const same = seats.find((id) => who(id) === who(place.playerId));
    if (same) return [{ playerId: same }];
    if (place.blind) return [place];
    const inSeat =
      seats.length === seatsBefore.length ? seats[seatsBefore.indexOf(place.playerId)] : undefined;
    return inSeat && newcomers.delete(inSeat) ? [{ playerId: inSeat }] : [];
  };
  const sides = forEachSide((side) => lineUp[SIDE_NAMES[side]].flatMap(follow));
  const standIns: string[] = [];
  for (const playerId of newcomers) {
    const side = sideByRoster(meeting, playerId);
    if (side === undefined) standIns.push(playerId);
    else sides[side].push({ playerId });
  }
  for (const playerId of standIns)
    onlySideWithRoom(rules, sides, meeting.players(playerId).name).push({ playerId });
  return lineUpOf(sides);
}

function onlySideWithRoom({ teamSize }: BowlingRules, sides: Pair<Place[]>, name: string): Place[] {
  const [side, another] = sides.filter(({ length }) => length < teamSize);
  if (side && !another) return side;
  throw invalidLineUp(
    side
      ? `${name} is on neither side's roster in this game's fixture. Put them on one, or use RemovePlay and then AddPlay with home.`
      : `Neither side of this game's fixture has a place for ${name}.`,
  );
}
