import { resultIn } from '../facts';
import { type Meeting, invalidLineUp, lineUpOfMatch } from '../fixture/meeting';
import { whoAmong } from '../identity';
import { type LineUp, type MatchResult, type Place, isForfeit } from '../play';
import {
  type SnookerRules,
  aggregateOf,
  breaksBy,
  doubtAboutMatch,
  resultOfMatches,
  resultOfSnookerAward,
  resultOfSnookerScore,
  scoreForfeit,
  scoreMatch,
  untoldByScore,
  usesAggregate,
} from '../scoring/snooker';
import { type Side, forEachSide, otherSide } from '../sides';
import { type SnookerPlayer, snookerPlayers } from '../tables/players';
import type { DatedScoresheet, Figures, Scoring } from './scoring';

export const snookerScoring = (rules: SnookerRules): Scoring<MatchResult, SnookerPlayer> => ({
  plays: rules.matches,
  playsRule: 'matches',
  sideSize: 2,
  playsByes: false,
  usesAverages: false,
  usesFrames: usesAggregate(rules),
  untoldByScore: untoldByScore(rules),
  lackIn: ({ totals }) =>
    totals === null && usesAggregate(rules)
      ? 'a match known only by its count of frames, and the rules count the points of every frame'
      : undefined,
  lineUpIn(match, _places, sideOf) {
    const atHome = forEachSide((side) => match.sides[side].some((playerId) => sideOf(playerId) === 0));
    if (atHome[0] === atHome[1])
      throw invalidLineUp("Just one of the match's two sides must be the home side.");
    return withHomeAt(match, atHome[0] ? 0 : 1);
  },
  lineUpAfter,
  scorer:
    ({ competition: { closing } }) =>
    (sheet) =>
      figuresOf(ofLength(rules, sheet.state.bestOf), sheet, !closing || closing.awardsAsForfeits === true),
  doubtAbout: (match, bestOf) =>
    match.isWritten ? doubtAboutMatch(ofLength(rules, bestOf), match) : undefined,
  players: snookerPlayers,
  order: (one, other) => other.wins - one.wins,
});

const ofLength = (rules: SnookerRules, bestOf: number | null): SnookerRules => ({
  ...rules,
  bestOf: bestOf ?? rules.bestOf,
});

function figuresOf(rules: SnookerRules, sheet: DatedScoresheet, awardsAsForfeits: boolean): Figures {
  const { award, teamScore } = sheet.state;
  const isPlayed = sheet.status === 'played';
  const matches = sheet.plays.map((play) =>
    isForfeit(play)
      ? scoreForfeit(rules, play)
      : scoreMatch(play, resultIn(sheet, play.playId) as MatchResult),
  );
  const result = award
    ? resultOfSnookerAward(rules, award, awardsAsForfeits)
    : teamScore
      ? resultOfSnookerScore(rules, teamScore)
      : resultOfMatches(rules, matches, isPlayed);
  const stated = rules.scoreBy === 'points' && teamScore ? teamScore.score : null;
  const aggregate = award ? null : teamScore ? stated : aggregateOf(matches);
  return {
    ...result,
    matches,
    aggregate,
    breaks: forEachSide((side) => (isPlayed ? breaksBy(matches, side) : [])),
  };
}

const withHomeAt = ({ sides }: MatchResult, home: Side): LineUp =>
  lineUpOfMatch([sides[home], sides[otherSide(home)]]);

function lineUpAfter({ players }: Meeting, lineUp: LineUp, before: MatchResult, after: MatchResult): LineUp {
  const who = whoAmong(players);
  const staying = (places: Place[], playerIds: string[]) =>
    places.filter(({ playerId }) => playerIds.some((id) => who(id) === who(playerId))).length;
  const stayingWithHomeAt = (home: Side, { sides }: MatchResult) =>
    staying(lineUp.home, sides[home]) + staying(lineUp.away, sides[otherSide(home)]);
  const home = stayingWithHomeAt(0, before) > 0 ? 0 : 1;
  const isTurned = stayingWithHomeAt(otherSide(home), after) > stayingWithHomeAt(home, after);
  return withHomeAt(after, isTurned ? otherSide(home) : home);
}
