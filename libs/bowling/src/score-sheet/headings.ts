import { LIMITS, type Words, forPrograms, say } from '@scorebook/refusal';
import {
  DATE_OF_PLAY,
  excerpt,
  type HeadingRule,
  HOW_TO_GIVE_ROLES,
  keyOf,
  readingsOf,
  type SheetKind,
} from '@scorebook/tables';
import { HANDICAP, SAYS_SCRATCH, SAYS_TOTAL } from '../game-file/headings';

const SURNAMES = ['Surname', 'Last name', 'Family name', 'Achternaam', 'Nachname'];
const GIVEN_NAMES = ['First name', 'Given name', 'Forename', 'Voornaam', 'Vorname', 'Prénom'];
const TOTALS =
  /^(?:(?:total|final|game|scratch)?(?:total|score|pins|pinfall|scratch)|scorescratch|scr|totaal|tot)$/;
const GAME = /^(?:game|gm|g|spel|spiel|score)(?:no)?([1-9]\d?)(?:score|scratch|total|pins)?$/;
const NOT_TOTAL = new RegExp(`^(?!.*(?:${SAYS_TOTAL.source}))`, 'is');
const SERIES = /^(?:total|scratch)?series(?:total|scratch)?$/;
/** `Game 1 (hcp)`, `Score (with handicap)` or `Total (strikes)`, but not `Score (no handicap)`. Scores are scratch. */
const NOT_SCRATCH =
  /^(?:g|score|total|final|pins|series)[^(]*\((?!no|ex|less|before|without|w\/o)[^)]*(?:handicap|hdcp|hcp|h\/c|strikes|spares|splits)/i;
const SUMS = '(?:(?:team|grand|sub) ?)?(?:totals?|totaal|averages?|avg|handicap|hdcp|hcp)';
/** `Total`, `Team A total` or `Total pins`. */
export const TOTALS_ROW = new RegExp(
  `(?:^|^(?:team|lane|scratch)\\b.* )${SUMS}(?: pins| score| scratch)?:?$`,
  'i',
);
/** The second box of a frame often has no heading of its own. */
const A_ROLL = /^[\dXF/-]$|^10$/i;

/** Snooker has a Score too, but of two numbers. */
const holdsTotals = (cells: string[]): number =>
  Number(cells.filter((cell) => /^\d{1,3}(?: ?\(.*\))? ?[-–:] ?\d/.test(cell)).length * 2 <= cells.length);

/** A heading that says scratch comes first. Beside a handicap, any other total may include it. */
const scratchFirst = (rule: HeadingRule): HeadingRule[] => [
  { ...rule, saying: SAYS_SCRATCH },
  { ...rule, notBeside: HANDICAP },
  { ...rule, saying: NOT_TOTAL },
];

/** Why this heading's totals cannot be taken for scratch scores, as the end of a sentence that names the line. */
export function mayIncludeHandicap(heading: string, headings: string[]): Words | undefined {
  const handicap = headings.find((each) => HANDICAP.test(keyOf(each)));
  if (!handicap || !SAYS_TOTAL.test(heading) || SAYS_SCRATCH.test(heading)) return undefined;
  return say`beside ${excerpt(handicap)}, ${excerpt(heading)} may include the handicap, and a score must be scratch. If it is scratch, give it its role in ${HOW_TO_GIVE_ROLES}; if not, add a column headed Scratch.`;
}

const HEADINGS: HeadingRule[] = [
  {
    role: 'date',
    headings: ['Date', 'Date played', 'Date bowled', 'Played on', 'Game date', 'Date time', 'Datum', 'Fecha'],
  },
  { role: 'date', headings: DATE_OF_PLAY },
  { role: 'date', headings: ['Day', 'Played', 'When', 'Night'] },
  { role: 'player', headings: GIVEN_NAMES, beside: SURNAMES },
  {
    role: 'player',
    headings:
      /^(?:(?:player|bowler)s?(?:(?:full)?names?)?|(?:full)?names?|naam|speler|spieler|nom|joueur|nombre)$/,
  },
  { role: 'player', headings: SURNAMES, every: true, beside: GIVEN_NAMES },
  { role: 'player', headings: SURNAMES },
  { role: 'player', headings: GIVEN_NAMES },
  { role: 'lane', headings: ['Lane', 'Lanes', 'Lane no', 'Lane number', 'Baan', 'Bahn'] },
  ...scratchFirst({ role: 'game', headings: GAME }),
  { role: 'game', headings: /^([1-9])(?:st|nd|rd|th)(?:game)?$/ },
  {
    role: 'frame',
    headings: /^(?:frame|fr|f)(\d{1,3})(?:(?:ball|roll|b|r)\d|[abc])?$/,
    every: true,
    runsOn: A_ROLL,
    unless: ['game1'],
  },
  { role: 'roll', headings: /^(?:roll|ball|throw|r|b)(\d\d?)$/, unless: ['game1', 'frame1'] },
  { role: 'roll', headings: /^(\d\d?)$/, beside: ['11'], unless: ['game1', 'frame1', 'roll1'] },
  {
    role: 'frame',
    headings: /^(\d\d?)$/,
    beside: ['10'],
    every: true,
    runsOn: A_ROLL,
    unless: ['game1', 'frame1', 'roll1'],
  },
  { role: 'game', headings: /^([1-9])$/, beside: ['2'], unless: ['game1', 'frame1', 'roll1'] },
  {
    role: 'roll1',
    headings: ['Rolls', 'Balls', 'Throws'],
    unless: ['game1', 'frame1'],
    runsOn: A_ROLL,
    suits: (cells) => Number(cells.some((cell) => !/^\d\d$/.test(cell))),
  },
  {
    role: 'frame10',
    headings: /^(?:bonus|extra|fill)(?:ball|roll)?\d?$/,
    every: true,
    beside: ['frame1', 'roll1'],
  },
  {
    role: 'number',
    headings: ['Game', 'Game no', 'Game nr', 'GameNum', 'Game number', 'Gm', 'Round', 'Spel', 'Spiel'],
    unless: ['game1'],
  },
  ...scratchFirst({ role: 'score', headings: TOTALS, unless: ['game1'], suits: holdsTotals }),
  // These are only held against the rolls or the games, so a handicap in them is found out.
  { role: 'score', headings: TOTALS, beside: ['frame1', 'roll1'], unless: ['game1'], suits: holdsTotals },
  { role: 'series', headings: SERIES, saying: SAYS_SCRATCH },
  { role: 'series', headings: TOTALS, saying: SAYS_SCRATCH, beside: ['game1'] },
  { role: 'series', headings: SERIES },
  { role: 'series', headings: TOTALS, beside: ['game1'] },
];

const SCORED = /^(?:score|(?:game|frame|roll)\d+)$/;
const GAMES = Array.from({ length: 99 }, (_, index) => [`game${index + 1}`]);

/** With `player` given, a sheet needs no column of names. */
export function scoreSheetKind(player?: string): SheetKind {
  return {
    name: 'score sheet',
    maxBytes: LIMITS.resultSheetBytes,
    maxRecords: LIMITS.resultSheetRows,
    records: 'rows',
    headings: HEADINGS,
    misleading: NOT_SCRATCH,
    roles: {
      pattern: /^(?:date|player|lane|number|score|series|(?:game|frame|roll)[1-9]\d?)$/,
      inWords: 'date, player, lane, number, score, series, game1, frame1, roll1 (each with any number)',
    },
    shared: /^(?:player|frame\d+|roll\d+)$/,
    scored: SCORED,
    named: /^player$/,
    carried: /^(?:lane|number)$/,
    summary: TOTALS_ROW,
    whyUnscored: (headings) =>
      headings
        .filter((heading) => TOTALS.test(keyOf(heading)) || GAME.test(keyOf(heading)))
        .map((heading) => mayIncludeHandicap(heading, headings))
        .find(Boolean),
    isForeign: (columns) =>
      !columns.some(({ role }) => SCORED.test(role)) &&
      columns.some(({ key, cells }) => /score|frames|result/.test(key) && !holdsTotals(cells)),
    needs: [
      { inWords: 'date', roles: [['date']] },
      ...(player === undefined
        ? [
            {
              inWords: say`name${forPrograms(' (or give player, --player on the command line)', ' (or say whose games they are)')}`,
              roles: [['player']],
            },
          ]
        : []),
      {
        inWords: 'score (or game 1, or frame 1)',
        roles: [['score'], ['frame1'], ['frame11'], ['roll1'], ...GAMES],
      },
    ],
    isRecord(cells) {
      const undated = cells.filter((cell) => cell && !readingsOf(cell));
      return (
        cells.some(readingsOf) &&
        undated.length >= 2 &&
        undated.some((cell) => /^[12]?\d\d$|^300$/.test(cell) && Number(cell) > 52)
      );
    },
  };
}
