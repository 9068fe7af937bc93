import { LIMITS } from '@scorebook/refusal';
import { type HeadingRule, readingsOf, type SheetKind } from '@scorebook/tables';

const SURNAMES = ['Surname', 'Last name', 'Family name', 'Achternaam', 'Nachname'];
const GIVEN_NAMES = ['First name', 'Given name', 'Forename', 'Voornaam', 'Vorname', 'Prénom'];
const TOTALS = /^(?:(?:total|final|game|scratch)?(?:total|score|pins|pinfall|scratch)|totaal|tot)$/;
const SERIES = /^(?:total|scratch)?series(?:total|scratch)?$/;
/** `Game 1 (hcp)` or `Score (with handicap)`, but not `Score (no handicap)`. Scores are scratch. */
const WITH_HANDICAP =
  /^(?:g|score|total|pins|series)[^(]*\((?!no|ex|less|before|without|w\/o)[^)]*(?:handicap|hdcp|hcp|h\/c)/i;
/** The second box of a frame often has no heading of its own. */
const A_ROLL = /^[\dXF/-]$|^10$/i;

/** Snooker has a Score too, but of two numbers. */
const holdsTotals = (cells: string[]): number =>
  Number(cells.filter((cell) => /^\d{1,3}(?: ?\(.*\))? ?[-–:] ?\d/.test(cell)).length * 2 <= cells.length);

const HEADINGS: HeadingRule[] = [
  {
    role: 'date',
    headings: ['Date', 'Date played', 'Date bowled', 'Played on', 'Game date', 'Date time', 'Datum', 'Fecha'],
  },
  { role: 'date', headings: ['Day', 'Played', 'When', 'Night'] },
  { role: 'player', headings: GIVEN_NAMES, beside: SURNAMES },
  {
    role: 'player',
    headings: /^(?:(?:player|bowler)s?(?:names?)?|(?:full)?names?|naam|speler|spieler|nom|joueur|nombre)$/,
  },
  { role: 'player', headings: SURNAMES, every: true, beside: GIVEN_NAMES },
  { role: 'player', headings: SURNAMES },
  { role: 'player', headings: GIVEN_NAMES },
  { role: 'lane', headings: ['Lane', 'Lanes', 'Lane no', 'Lane number', 'Baan', 'Bahn'] },
  {
    role: 'game',
    headings: /^(?:game|gm|g|spel|spiel|score)(?:no)?([1-9]\d?)(?:score|scratch|total|pins)?$/,
  },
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
  { role: 'score', headings: TOTALS, unless: ['game1'], suits: holdsTotals },
  { role: 'series', headings: SERIES },
  { role: 'series', headings: TOTALS, beside: ['game1'] },
];

const GAMES = Array.from({ length: 99 }, (_, index) => [`game${index + 1}`]);

/** With `player` given, a sheet needs no column of names. */
export function scoreSheetKind(player?: string): SheetKind {
  return {
    name: 'score sheet',
    maxBytes: LIMITS.resultSheetBytes,
    maxRecords: LIMITS.resultSheetRows,
    records: 'rows',
    headings: HEADINGS,
    misleading: WITH_HANDICAP,
    roles: {
      pattern: /^(?:date|player|lane|number|score|series|(?:game|frame|roll)[1-9]\d?)$/,
      inWords: 'date, player, lane, number, score, series, game1, frame1, roll1 (each with any number)',
    },
    shared: /^(?:player|frame\d+|roll\d+)$/,
    scored: /^(?:score|(?:game|frame|roll)\d+)$/,
    needs: [
      { inWords: 'date', roles: [['date']] },
      ...(player === undefined
        ? [{ inWords: 'name (or give player, --player on the command line)', roles: [['player']] }]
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
