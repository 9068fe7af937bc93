import { LIMITS, forPrograms, say } from '@scorebook/refusal';
import { DATE_OF_PLAY, type HeadingRule, keyOf, readingsOf, type SheetKind } from '@scorebook/tables';
import { holdsOtherPlay } from './other-play';

/** A frame's score, as against a count of frames such as 3-1. */
export const FRAME_SCORE = /(?:[2-9]\d|1\d\d|\)) ?[-–] ?\d|\d ?[-–] ?(?:[2-9]\d|1\d\d)/;
/** Two numbers, but not part of a date. */
const ANY_PAIR = /^(?!\d{4}).*\d ?[-‐-―−:] ?\d/s;
const NOT_PLAYED = /^(?:[-–—?]*|vs?\.?|tb[acd]|n\/a|bye|p-p|postponed|cancell?ed|not played)$/i;

export const isNotPlayed = (cell: string): boolean => NOT_PLAYED.test(cell);

const holdsPairs = (cells: string[]): number =>
  Number(cells.every(isNotPlayed) || cells.some((cell) => ANY_PAIR.test(cell)));
/** A sheet may have both Frames (3-1) and Scores (55-40; …), under either heading. */
const holdsFrames = (cells: string[]): number =>
  cells.filter((cell) => FRAME_SCORE.test(cell)).length + holdsPairs(cells) / 2;

const SIDE_WORDS = [
  ['Home', 'Home player', 'Player 1', 'Player A', 'P1', 'Winner'],
  ['Away', 'Away player', 'Player 2', 'Player B', 'P2', 'Loser', 'Opponent', 'Opp'],
] as const;

/** `Home score`, `Score home`, `Score 1` and so on. */
const ofSide = (side: 0 | 1, ...nouns: string[]): string[] =>
  nouns.flatMap((noun) => [
    `${noun} ${side + 1}`,
    `${noun} ${side === 0 ? 'A' : 'B'}`,
    ...SIDE_WORDS[side].flatMap((word) => [`${word} ${noun}`, `${noun} ${word}`]),
  ]);

/** `Name home`, `player_a_name` and so on. A winner is on no side unless there is a loser. */
const namesOf = (side: 0 | 1): string[] =>
  [...ofSide(side, 'name', 'player', 'full name'), `Player ${side === 0 ? 'one' : 'two'} name`].filter(
    (heading) => !/winner|loser/i.test(heading),
  );

const WINNER = ['Winner', 'Winner name'];
const LOSER = ['Loser', 'Loser name'];
const FRAMES = ['Frames', 'Scores', 'Frame scores', 'Score', 'Frame 1', 'Result', 'Results'];
const COUNT = ['Score', 'Result', 'Frames', 'Scores', 'Match score', 'Final score', 'Frames won', 'Count'];
const SCORES = ['score', 'scores', 'points', 'pts', 'frames', 'frames won'];
const SCORE_1 = [...ofSide(0, ...SCORES), 'Frames won', 'Frames for', 'Points for', 'For', 'Won', 'My score'];
const SCORE_2 = [
  ...ofSide(1, ...SCORES),
  'Frames lost',
  'Frames against',
  'Points against',
  'Against',
  'Lost',
];
const BREAKS = [
  'break',
  'breaks',
  'high break',
  'highest break',
  'hi break',
  'top break',
  'best break',
  'HB',
];
const AS_FRAMES = { role: 'frames', continuedBy: /^frame\d+$/, runsOn: /^-?\d/ };

/** The ranked headings are those of the first release, which come before any other. */
export const RESULT_HEADINGS: HeadingRule[] = [
  {
    role: 'date',
    ranked: true,
    headings: ['Date', 'Date played', 'Played on', 'Match date', 'Played', 'Datum'],
  },
  { role: 'date', headings: DATE_OF_PLAY },
  { role: 'date', headings: ['Day', 'When', 'Fecha'] },
  {
    role: 'player2',
    ranked: true,
    headings: [
      'Player 2',
      'Player two',
      'Player B',
      'Away player',
      'Away player name',
      'Player 2 name',
      'Name 2',
      'Away',
      'Opponent',
    ],
  },
  { role: 'player1', headings: WINNER, beside: LOSER, unless: ['player2'] },
  { role: 'player2', headings: LOSER, beside: WINNER },
  { role: 'player2', headings: ['P2', 'Visitor', 'Versus', ...namesOf(1)] },
  {
    role: 'player1',
    ranked: true,
    headings: [
      'Player 1',
      'Player one',
      'Player A',
      'Home player',
      'Home player name',
      'Player 1 name',
      'Name 1',
      'Home',
    ],
  },
  { role: 'player1', ranked: true, headings: ['Player'], beside: ['Opponent'] },
  { role: 'player1', headings: ['P1', 'Name', 'Player', 'Player name', ...namesOf(0)], beside: ['player2'] },
  { ...AS_FRAMES, ranked: true, headings: FRAMES, suits: (cells) => Math.floor(holdsFrames(cells)) },
  {
    ...AS_FRAMES,
    headings: ['Frames scores', 'Frame score', 'Frame results', 'Frame by frame'],
    suits: holdsFrames,
  },
  { ...AS_FRAMES, ranked: true, headings: FRAMES, suits: holdsFrames },
  { role: 'count', headings: COUNT, suits: holdsPairs },
  { role: 'score1', headings: SCORE_1, beside: ['score2', ...SCORE_2] },
  { role: 'score1', headings: ['Score', 'Frames', 'Points'], beside: ['score2', ...SCORE_2] },
  { role: 'score2', headings: SCORE_2, beside: ['score1'] },
  // With nothing better, the column is read all the same, and its bad lines say what is wrong with it.
  { ...AS_FRAMES, ranked: true, headings: FRAMES, unless: ['count', 'score1'] },
  { role: 'winner', headings: [...WINNER, 'Won by', 'Match winner', 'Frame winner'] },
  // With a third, the numbers count a row's breaks, and are not its sides.
  { role: 'break', headings: /^break\d$/, beside: ['Break 3'], every: true },
  { role: 'break1', headings: ofSide(0, ...BREAKS) },
  { role: 'break2', headings: ofSide(1, ...BREAKS) },
  { role: 'break', headings: BREAKS },
  {
    role: 'breakBy',
    headings: ['By', 'Made by', ...BREAKS.flatMap((noun) => [`${noun} by`, `${noun} player`])],
    beside: ['break'],
  },
];

export const TEAM_HEADINGS = [
  ['Home team', 'Home team name', 'Team 1', 'Team A', 'Team home'],
  ['Away team', 'Away team name', 'Team 2', 'Team B', 'Team away', 'Visiting team'],
] as const;

export const RESULT_SHEET: SheetKind = {
  name: 'result sheet',
  maxBytes: LIMITS.resultSheetBytes,
  maxRecords: LIMITS.resultSheetRows,
  records: 'rows',
  // Teams get the players' roles only to be refused in so many words.
  headings: [
    ...RESULT_HEADINGS,
    ...TEAM_HEADINGS.map((headings, side) => ({ role: `player${side + 1}`, headings })),
  ],
  objection: (layout) =>
    TEAM_HEADINGS.every((headings, side) =>
      layout
        .columnsOf(`player${side + 1}`)
        .some((column) => headings.map(keyOf).includes(keyOf(layout.headings[column] ?? ''))),
    )
      ? say`the two sides are headed as teams, and a result sheet has players. Import it into its competition${forPrograms(', with ImportLeagueSheet (--competition on the command line)', ", on that competition's page")}.`
      : undefined,
  roles: {
    pattern: /^(?:date|player[12]|frames|score[12]|count|winner|break(?:By|[12])?)$/,
    inWords: 'date, player1, player2, frames, score1, score2, count, winner, break, breakBy, break1, break2',
  },
  shared: /^(?:frames|break[12]?)$/,
  scored: /^(?:frames|count|score[12])$/,
  named: /^player[12]$/,
  isForeign: holdsOtherPlay,
  needs: [
    { inWords: 'date', roles: [['date']] },
    { inWords: 'player 1 (or home)', roles: [['player1']] },
    { inWords: 'player 2 (or away)', roles: [['player2']] },
    {
      inWords: 'frames (or score, or score 1 and score 2)',
      roles: [['frames'], ['count'], ['score1', 'score2']],
    },
  ],
  isRecord(cells) {
    const undated = cells.filter((cell) => cell && !readingsOf(cell));
    const isResult = (cell: string): boolean => /^\d{1,3}\D/.test(cell) && FRAME_SCORE.test(cell);
    return cells.some(readingsOf) && undated.length >= 3 && undated.some(isResult);
  },
};
