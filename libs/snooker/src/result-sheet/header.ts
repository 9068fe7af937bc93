import { Refusal } from '@scorebook/refusal';
import { excerpt, type Row } from '@scorebook/tables';

/** Without case, spaces or punctuation. Of two columns that could serve, the earlier heading here wins. */
const HEADINGS = {
  date: ['date', 'dateplayed', 'playedon', 'matchdate', 'played', 'datum'],
  home: ['player1', 'playerone', 'playera', 'homeplayer', 'player1name', 'name1', 'home'],
  away: ['player2', 'playertwo', 'playerb', 'awayplayer', 'player2name', 'name2', 'away', 'opponent'],
  frames: ['frames', 'scores', 'framescores', 'score', 'frame1', 'result', 'results'],
};
type Role = keyof typeof HEADINGS;

const ROLES = Object.keys(HEADINGS) as Role[];
const ROLE_OF = new Map(ROLES.flatMap((role) => HEADINGS[role].map((heading) => [heading, role] as const)));
const IN_WORDS = {
  date: 'date',
  home: 'player 1 (or home)',
  away: 'player 2 (or away)',
  frames: 'frames (or scores)',
};

/** A frame's score, as against a count of frames such as 3-1. */
export const FRAME_SCORE = /(?:[2-9]\d|1\d\d|\)) ?[-–] ?\d|\d ?[-–] ?(?:[2-9]\d|1\d\d)/;

export interface Columns {
  date: number;
  home: number;
  away: number;
  /** One column, or `Frame 1`, `Frame 2` and so on. */
  frames: number[];
  /** The first headed column after the frames, if there is one. */
  afterFrames?: number;
  headings: string[];
}

function keyOf(cell: string): string {
  if (cell.length < 4 || cell.length > 60) return '';
  return cell.toLowerCase().replace(/\(.*\)|[^a-z\d]/g, '');
}

/** With spaces alone between cells, `player 1` arrives as two. */
function headingsIn(cells: string[]): string[] {
  const headings: string[] = [];
  for (const cell of cells) {
    const isPlayersNumber = (cell === '1' || cell === '2') && headings.at(-1)?.toLowerCase() === 'player';
    headings.push(isPlayersNumber ? `${headings.pop() ?? ''} ${cell}` : cell);
  }
  return headings;
}

/** The share of the four needed columns that the cells name. */
export function headerFit(cells: string[]): number {
  const roles = new Set(headingsIn(cells).map((heading) => ROLE_OF.get(keyOf(heading))));
  roles.delete(undefined);
  return roles.size / ROLES.length;
}

export function columnsOf({ line, cells: written }: Row, below: Row[]): Columns {
  const cells = headingsIn(written);
  const keys = cells.map(keyOf);
  const refuse = (cause: string): Refusal =>
    Refusal.invalidFile([{ line, message: `Line ${line}: ${cause}` }]);
  const candidatesFor = (role: Role): number[] =>
    [...HEADINGS[role], ...(role === 'home' && keys.includes('opponent') ? ['player'] : [])]
      .map((key) => keys.indexOf(key))
      .filter((column) => column >= 0);

  const missing = ROLES.filter((role) => candidatesFor(role).length === 0).map((role) => IN_WORDS[role]);
  if (missing.length > 0) throw refuse(`the header has no column for ${missing.join(', nor for ')}.`);

  const only = ([column = 0]: number[]): number => {
    if (keys.lastIndexOf(keys[column] ?? '') === column) return column;
    throw refuse(`two columns are headed ${excerpt(cells[column] ?? '')}. Rename the one that is not meant.`);
  };
  // A sheet may have both Frames (3-1) and Scores (55-40; …), under either heading.
  const scoresIn = (column: number): number =>
    below.filter((row) => FRAME_SCORE.test(row.cells[column] ?? '')).length;
  const frames = only(candidatesFor('frames').sort((a, b) => scoresIn(b) - scoresIn(a)));
  const frameColumns =
    keys[frames] === 'frame1'
      ? keys
          .flatMap((key, column) => (/^frame\d+$/.test(key) ? { column, number: Number(key.slice(5)) } : []))
          .sort((a, b) => a.number - b.number)
          .map(({ column }) => column)
      : [frames];
  const lastFrames = Math.max(...frameColumns);
  const afterFrames = cells.findIndex((cell, column) => column > lastFrames && cell !== '');
  return {
    date: only(candidatesFor('date')),
    home: only(candidatesFor('home')),
    away: only(candidatesFor('away')),
    frames: frameColumns,
    afterFrames: afterFrames < 0 ? undefined : afterFrames,
    headings: cells,
  };
}
