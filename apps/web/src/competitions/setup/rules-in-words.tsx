import type { BowlingRules, SnookerRules, TieBreak } from '@competitions/rules';
import { handicapOf } from '@competitions/scoring/averages';
import { usualLineUp } from '@competitions/scoring/bowling';
import { usesAggregate } from '@competitions/scoring/snooker';
import { counted } from '../../widgets/wording';
import type { Terms } from '../competition';
import { startsInWords } from '../explanations/starts-in-words';

const lists = new Intl.ListFormat('en-GB');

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

function pointsInWords(worth: [points: number | undefined, what: string][]): string {
  const earned = worth.flatMap(([points, what]) => (points ? `${counted(points, 'point')} for ${what}` : []));
  return earned.length > 0 ? lists.format(earned) : 'no points';
}

/** How a fixture is played, and what it earns. */
function gistOf({ sport, format, rules }: Terms): string {
  if (sport === 'bowling') {
    const { teamSize, games, handicap, points } = rules;
    const earned = pointsInWords([
      [points.game, 'each game'],
      [points.series, 'the series'],
      [points.bowlerGame, 'each game that a bowler wins against the one opposite'],
      [points.bowlerSeries, 'each such series'],
    ]);
    const basis = handicap ? `with a handicap of ${handicap.percent}% of ${handicap.basis}` : 'scratch';
    return `A fixture is ${counted(games, 'game')} for ${counted(teamSize, 'bowler')} a side, ${basis}, with ${earned}.`;
  }
  const { matches, bestOf, playAll, handicaps, scoreBy, points } = rules;
  const length =
    bestOf === 1 ? 'one frame' : playAll ? `${bestOf} frames, all played` : `the best of ${bestOf} frames`;
  const earned = pointsInWords([
    [points.win, 'a win'],
    [points.draw, 'a draw'],
    [points.loss, 'a loss'],
    [points.frame, 'each frame'],
    [points.match, 'each match'],
    [points.aggregate, 'the aggregate'],
  ]);
  const clauses = [
    `${counted(matches, 'match', 'matches')} of ${length}`,
    handicaps !== 'none' && 'off handicaps',
    scoreBy === 'points' && 'won on aggregate',
    format === 'league' ? `with ${earned}` : 'and the winner goes on',
  ];
  return `A fixture is ${clauses.filter(Boolean).join(', ')}.`;
}

function snookerInWords(rules: SnookerRules): string[] {
  const { matches, reds, scoreBy } = rules;
  return [
    ...(reds === 15 ? [] : [`A frame has ${counted(reds, 'red')}.`]),
    ...(matches > 1 && scoreBy !== 'points' ? [`The side that wins more ${scoreBy} wins the fixture.`] : []),
    ...(usesAggregate(rules)
      ? [
          "The aggregate is a side's points over all the frames, starts included. A side that forfeits more matches loses it.",
        ]
      : []),
    startsInWords(rules),
  ];
}

function handicapInWords(rules: BowlingRules): string[] {
  if (!rules.handicap) return [];
  const { basis, percent, most, rounding } = rules.handicap;
  return [
    `A handicap is ${percent}% of what a bowler's average falls short of ${basis}, rounded ${rounding === 'nearest' ? 'to the nearest pin' : 'down'}${most === undefined ? '' : `, up to ${most}`}.`,
    `An entering average holds for ${counted(Math.max(1, rules.enteringGames), 'game')}. A bowler without one starts on the average of their first night.`,
  ];
}

/** A secretary knows a handicap by what it gives. */
function exampleOf({ sport, rules }: Terms): string | undefined {
  if (sport !== 'bowling' || !rules.handicap) return undefined;
  const average = Math.max(0, rules.handicap.basis - 50);
  return `An average of ${average} gets ${handicapOf(rules, average) ?? 0} pins a game.`;
}

function bowlingInWords(rules: BowlingRules): string[] {
  const { blindPenalty, vacancyScore, minimumLineUp = usualLineUp(rules) } = rules;
  return [
    'The higher total takes the points, and a tie halves them.',
    ...handicapInWords(rules),
    `An absent bowler is a blind, and scores their average less ${blindPenalty}. An empty place scores ${vacancyScore}.`,
    ...(minimumLineUp > 0
      ? [`A side needs ${counted(minimumLineUp, 'bowler')} there to win a game or the series.`]
      : []),
  ];
}

function endInWords(terms: Terms): string {
  if (terms.format === 'knockout') return 'The club decides a level fixture by awarding it.';
  const names = tieBreaksOf(terms);
  const inTurn = terms.rules.tieBreaks.map((tieBreak) => names[tieBreak]).join(', then by ');
  return inTurn
    ? `Those level on points are parted by ${inTurn}.`
    : 'Those level on points share a position.';
}

function partsInWords({ rules: { parts = [] } }: Terms): string[] {
  const named = parts.map(({ name, firstRound }) => `${name} from round ${firstRound}`);
  return named.length > 0 ? [`Each part has a table of its own: ${lists.format(named)}.`] : [];
}

const confirmationInWords = ({ rules }: Terms) =>
  rules.confirmation === 'none'
    ? "A captain's card counts as soon as it is sent. A correction waits for the other side."
    : "A captain's card counts once the other side confirms it.";

/** One sentence, and then the rest, which `isBrief` folds away. */
export function RulesInWords({ terms, isBrief }: { terms: Terms; isBrief?: boolean }) {
  const ofSport = terms.sport === 'snooker' ? snookerInWords(terms.rules) : bowlingInWords(terms.rules);
  const rest = (
    <ul class="rules-in-words" aria-label="The rules in words">
      {[...ofSport, ...partsInWords(terms), endInWords(terms), confirmationInWords(terms)].map(
        (sentence, index) => (
          <li key={index}>{sentence}</li>
        ),
      )}
    </ul>
  );
  return (
    <>
      <p class="gist" aria-live="polite">
        {gistOf(terms)}
      </p>
      {exampleOf(terms) && <p>{exampleOf(terms)}</p>}
      {isBrief ? (
        <details>
          <summary>The small print</summary>
          {rest}
        </details>
      ) : (
        rest
      )}
    </>
  );
}
