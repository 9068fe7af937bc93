import { scoreSheetKind } from '@scorebook/bowling';
import { LIMITS, Refusal } from '@scorebook/refusal';
import { RESULT_HEADINGS, TEAM_HEADINGS } from '@scorebook/snooker';
import { type HeadingRule, type SheetKind, readingsOf } from '@scorebook/tables';
import type { Sport } from '../../domain/rules';
import type { Shape } from './league-sheet';

export interface ShapeKind extends SheetKind {
  shape: Shape;
}

const SCORE_SHEET = scoreSheetKind();
const PLAIN_SIDES = [['Home'], ['Away', 'Visitors', 'Visitor']] as const;

const ofSide = (side: 0 | 1, nouns: string[]): string[] =>
  nouns.flatMap((noun) => [
    `${noun} ${side + 1}`,
    ...[...PLAIN_SIDES[side], ...TEAM_HEADINGS[side]].flatMap((word) => [
      `${word} ${noun}`,
      `${noun} ${word}`,
    ]),
  ]);

/** A rule for each side, as for `score1` and `score2`. */
const bothSides = (role: string, nouns: string[], more: Partial<HeadingRule> = {}): HeadingRule[] =>
  ([0, 1] as const).map((side) => ({ role: `${role}${side + 1}`, headings: ofSide(side, nouns), ...more }));

const teams = ([home, away]: readonly [readonly string[], readonly string[]]): HeadingRule[] => [
  { role: 'homeTeam', headings: home },
  { role: 'awayTeam', headings: away },
];

const ROUND: HeadingRule = {
  role: 'round',
  headings: /^(?:round|week|wk|matchday|matchweek)(?:no|nr|num|number)?$/,
};
const VENUE: HeadingRule = { role: 'venue', headings: ['Venue', 'Home venue', 'Location'] };
const TEAM: HeadingRule = { role: 'team', headings: ['Team name', 'Team'], ranked: true };
const AVERAGE: HeadingRule = { role: 'average', headings: /^(?:entering|book)?(?:average|avg|ave)$/ };
const HANDICAP: HeadingRule = { role: 'handicap', headings: ['Handicap', 'Hcp', 'Hdcp', 'Hcap', 'H/C'] };
const OCCASION: HeadingRule[] = [
  ROUND,
  VENUE,
  { role: 'time', headings: ['Time', 'Start time'] },
  ...SCORE_SHEET.headings.filter(({ role }) => role === 'lane'),
];
const DATE = RESULT_HEADINGS.filter(({ role }) => role === 'date');
const POINTS = ['points', 'pts', 'league points'];
const SCORES = ['score', 'frames', 'frames won', 'pins', 'total'];

const WHEN = { inWords: 'date (or round)', roles: [['date'], ['round']] };
const need = (inWords: string, role: string) => ({ inWords, roles: [[role]] });

const TWO_PLAYERS = [
  need('player1 (the home player)', 'player1'),
  need('player2 (the away player)', 'player2'),
];
const AS_PLAYERS = PLAIN_SIDES.map((headings, side) => ({ role: `player${side + 1}`, headings }));

const LEAGUE_SHEET = {
  name: 'league sheet',
  maxBytes: LIMITS.resultSheetBytes,
  maxRecords: LIMITS.resultSheetRows,
  records: 'rows',
  roles: {
    pattern:
      /^(?:date|round|time|venue|lane|bestOf|team|homeTeam|awayTeam|opponent|player[12]?|(?:partner|start)[12]|captain|average|pins|games|handicap|place|count|frames|winner|break(?:By|[12])?|(?:score|points)[12]?|number|series|(?:game|frame|roll)[1-9]\d?)$/,
    inWords:
      'date, round, time, venue, lane, bestOf, homeTeam, awayTeam, count, score1, score2, points1, points2, team, player, captain, ' +
      "average, pins, games, handicap, opponent, place, points, partner1, partner2, start1, start2, a result sheet's, a score sheet's",
  },
  shared: /^(?:player|frames|break[12]?|frame\d+|roll\d+)$/,
  named: /^(?:player[12]?|team|homeTeam|awayTeam)$/,
  carried: /^round$/,
  isRecord: (cells: string[]) =>
    cells.some(readingsOf) && cells.filter(Boolean).length > 3 && !cells.some((cell) => cell.endsWith(':')),
};

const rosters = (sport: Sport): ShapeKind => ({
  ...LEAGUE_SHEET,
  shape: 'rosters',
  scored: /^player$/,
  headings: [
    TEAM,
    VENUE,
    { role: 'captain', headings: ['Captain', 'Capt'] },
    ...SCORE_SHEET.headings.filter(({ role }) => role === 'player'),
    ...(sport === 'snooker'
      ? [HANDICAP]
      : [
          AVERAGE,
          { role: 'pins', headings: ['Pins carried'] },
          { role: 'games', headings: ['Games carried'] },
        ]),
  ],
  needs: [need('team', 'team'), need('player', 'player')],
});

const fixtures = (sport: Sport): ShapeKind => ({
  ...LEAGUE_SHEET,
  shape: 'fixtures',
  scored: /^(?:count|(?:score|points)[12])$/,
  headings: [
    ...OCCASION,
    ...DATE,
    ...teams(TEAM_HEADINGS),
    ...teams(PLAIN_SIDES),
    { role: 'bestOf', headings: ['Best of'] },
    { role: 'count', headings: ['Score', 'Result', 'Final score', 'Match score', 'Frames'] },
    ...bothSides('score', SCORES),
    // Alone, snooker's points are the score.
    ...(sport === 'snooker' ? bothSides('score', POINTS, { unless: ['count'] }) : []),
    ...bothSides('points', POINTS),
  ],
  needs: [WHEN, need('homeTeam (the home team)', 'homeTeam'), need('awayTeam (the away team)', 'awayTeam')],
});

/** `Home` and `Away` are teams beside columns for the players, and otherwise only where `plainSides` says so. */
function snookerCards(plainSides: 'teams' | 'players'): ShapeKind {
  const plain: readonly string[] = PLAIN_SIDES.flat();
  const isPlayer = ({ role }: HeadingRule) => role.startsWith('player');
  const players = RESULT_HEADINGS.filter(isPlayer).map((rule) => ({
    ...rule,
    headings:
      rule.headings instanceof RegExp ? rule.headings : rule.headings.filter((each) => !plain.includes(each)),
  }));
  const results = ['Frames', 'Frame scores', 'Scores', 'Score', 'Frame 1', 'Result', ...ofSide(0, SCORES)];
  const scored = {
    inWords: 'frames (or count, or score1 and score2)',
    roles: [['frames'], ['count'], ['score1', 'score2']],
  };
  return {
    ...LEAGUE_SHEET,
    shape: 'snooker-cards',
    scored: /^(?:frames|count|score[12])$/,
    headings: [
      ...OCCASION,
      ...teams(TEAM_HEADINGS),
      ...players,
      ...(plainSides === 'players' ? AS_PLAYERS : []),
      ...teams(PLAIN_SIDES),
      ...bothSides('partner', ['partner', 'player 2']),
      ...bothSides('start', ['start']),
      ...bothSides('points', POINTS, { beside: ['frames', 'count', 'score1', ...results] }),
      ...RESULT_HEADINGS.filter((rule) => !isPlayer(rule)),
    ],
    needs: [WHEN, ...TWO_PLAYERS, ...(plainSides === 'teams' ? [scored] : [])],
    claims: (layout) => layout.has('player1') && layout.has('player2'),
    objection: (layout) =>
      layout.has('homeTeam') === layout.has('awayTeam')
        ? undefined
        : 'only one side has a column for its team. Give the other the role homeTeam or awayTeam.',
  };
}

const BOWLING_CARDS: ShapeKind = {
  ...SCORE_SHEET,
  ...LEAGUE_SHEET,
  shape: 'bowling-cards',
  carried: /^(?:round|number)$/,
  headings: [
    ...OCCASION,
    TEAM,
    AVERAGE,
    HANDICAP,
    { role: 'opponent', headings: ['Opponent', 'Opponents', 'Opposing team', 'Against', 'Versus', 'Vs'] },
    { role: 'place', headings: ['Position', 'Pos', 'Line-up position'] },
    { role: 'points', headings: [...POINTS, 'Points won', 'Team points'] },
    ...SCORE_SHEET.headings,
  ],
  needs: [
    WHEN,
    ...SCORE_SHEET.needs.slice(1).map((each, index) => (index === 0 ? need('player', 'player') : each)),
  ],
  claims: (layout) =>
    layout.has('player') && (layout.has('date') || layout.has('round') || layout.has('game1')),
};

/** `Home` and `Away` are two single bowlers. */
export const BOWLING_SINGLES: ShapeKind = {
  ...LEAGUE_SHEET,
  shape: 'bowling-cards',
  scored: /^(?:count|score[12]|game\d+)$/,
  headings: [
    ...fixtures('bowling').headings.filter(({ role }) => !/^(?:homeTeam|awayTeam|bestOf)$/.test(role)),
    ...AS_PLAYERS,
    { role: 'count', headings: ['Scores', 'Games'] },
    ...SCORE_SHEET.headings.filter(({ role }) => role === 'game' || role === 'number'),
  ],
  needs: [
    WHEN,
    ...TWO_PLAYERS,
    { inWords: 'count (the score)', roles: [['count'], ['score1', 'score2'], ['game1']] },
  ],
};

/** The shapes that a sheet for this competition may have, in the order in which they are tried. */
export function shapesFor(sport: Sport, ofSingles: boolean, given?: Shape): [ShapeKind, ...ShapeKind[]] {
  const arePlayers = ofSingles || given !== undefined;
  const cards =
    sport === 'bowling'
      ? [BOWLING_CARDS, ...(arePlayers ? [BOWLING_SINGLES] : [])]
      : [snookerCards(arePlayers ? 'players' : 'teams')];
  const [first, ...rest] = [...cards, fixtures(sport), rosters(sport)].filter(
    ({ shape }) => shape === (given ?? shape),
  );
  if (first) return [first, ...rest];
  throw Refusal.impossible('wrong-sport', `The shape ${String(given)} is not for a ${sport} competition.`);
}
