import type { BowlingRules, SnookerRules, TieBreak } from '@competitions/rules';
import { handicapOf } from '@competitions/scoring/averages';
import { usualLineUp } from '@competitions/scoring/bowling';
import { counted } from '../../widgets/wording';
import type { Terms } from '../competition';

const lists = new Intl.ListFormat('en-GB');

export const STARTS_IN_WORDS: Record<SnookerRules['handicaps'], string> = {
  none: 'There are no handicaps.',
  own: "Each side starts a frame on its own handicap. A pair's is their mean, rounded up.",
  difference:
    "The side with the higher handicap starts a frame on the difference. A pair's is their mean, rounded up.",
};

export function tieBreaksOf({ sport, rules }: Terms): Partial<Record<TieBreak, string>> {
  const counts = sport === 'snooker' ? rules.scoreBy : 'total pins';
  return {
    won: 'fixtures won',
    drawn: 'fixtures drawn',
    for: sport === 'snooker' ? `${counts} won` : counts,
    difference: `the difference in ${counts}`,
    'head-to-head': 'their results against each other',
    ...(sport === 'snooker'
      ? { 'highest-break': 'the highest break' }
      : { 'scratch-pins': 'pins without handicap' }),
  };
}

function pointsInWords(worth: [points: number, what: string][]): string {
  const earned = worth
    .filter(([points]) => points !== 0)
    .map(([points, what]) => `${counted(points, 'point')} for ${what}`);
  return earned.length > 0 ? `A side gets ${lists.format(earned)}.` : 'Nothing earns points.';
}

function snookerInWords(rules: SnookerRules, isLeague: boolean): string[] {
  const { matches, bestOf, playAll, reds, scoreBy, points } = rules;
  const length =
    bestOf === 1 ? 'one frame' : playAll ? `${bestOf} frames, all played` : `the best of ${bestOf} frames`;
  const earned = pointsInWords([
    [points.win, 'winning a fixture'],
    [points.draw, 'a draw'],
    [points.loss, 'a loss'],
    [points.frame, 'each frame won'],
    [points.match, 'each match won'],
    [points.aggregate ?? 0, 'the higher total of all the frames'],
  ]);
  return [
    `A fixture is ${counted(matches, 'match', 'matches')} of ${length}${reds === 15 ? '' : `, with ${counted(reds, 'red')}`}.`,
    ...(matches > 1 ? [`The side that wins more ${scoreBy} wins the fixture.`] : []),
    ...(isLeague ? [earned] : []),
    STARTS_IN_WORDS[rules.handicaps],
  ];
}

function handicapInWords(rules: BowlingRules): string[] {
  if (!rules.handicap) return ['It is scratch: there are no handicaps.'];
  const { basis, percent, most } = rules.handicap;
  const example = Math.max(0, basis - 50);
  return [
    `A handicap is ${percent}% of what a bowler's average falls short of ${basis}${most === undefined ? '' : `, up to ${most}`}. So an average of ${example} gets ${handicapOf(rules, example) ?? 0} pins a game.`,
    `An entering average holds for ${counted(Math.max(1, rules.enteringGames), 'game')}. A bowler without one starts on the average of their first night.`,
  ];
}

function bowlingInWords(rules: BowlingRules): string[] {
  const { teamSize, games, points, blindPenalty, vacancyScore, minimumLineUp = usualLineUp(rules) } = rules;
  const earned = pointsInWords([
    [points.game, 'the higher total in each game'],
    [points.series, 'the higher total of all the games'],
    [points.bowlerGame ?? 0, 'each game in which a bowler beats the one opposite'],
    [points.bowlerSeries ?? 0, 'each series in which a bowler does'],
  ]);
  return [
    `A fixture is ${counted(games, 'game')}, with ${counted(teamSize, 'bowler')} a side.`,
    `${earned} A tie halves them.`,
    ...handicapInWords(rules),
    `An absent bowler is a blind, and scores their average less ${blindPenalty}. An empty place scores ${vacancyScore}.`,
    ...(minimumLineUp > 0
      ? [`A side needs ${counted(minimumLineUp, 'bowler')} there to win a game or the series.`]
      : []),
  ];
}

function endInWords(terms: Terms): string {
  if (terms.format === 'knockout')
    return 'The winner of each fixture goes on. The club decides a level one by awarding it.';
  const names = tieBreaksOf(terms);
  const inTurn = terms.rules.tieBreaks.map((tieBreak) => names[tieBreak]).join(', then by ');
  return inTurn
    ? `Those level on points are parted by ${inTurn}.`
    : 'Those level on points share a position.';
}

export function RulesInWords({ terms }: { terms: Terms }) {
  const sentences =
    terms.sport === 'snooker'
      ? snookerInWords(terms.rules, terms.format === 'league')
      : bowlingInWords(terms.rules);
  return (
    <ul class="rules-in-words" aria-label="The rules in words">
      {[...sentences, endInWords(terms)].map((sentence, index) => (
        <li key={index}>{sentence}</li>
      ))}
    </ul>
  );
}
