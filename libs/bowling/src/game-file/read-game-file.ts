import { foldName } from '@scorebook/players';
import {
  LIMITS,
  type LineError,
  Refusal,
  type Warning,
  type Words,
  forPrograms,
  say,
  warningAt,
} from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';
import {
  doubtsAboutNames,
  excerpt,
  type FileKind,
  type FileSource,
  quotingLines,
  readingsIn,
  readTable,
  readTables,
  type Row,
  type Table,
  tooManyRecords,
} from '@scorebook/tables';
import { FRAMES, PINS } from '../domain/scorecard';
import { type Columns, headerIn } from './header';
import { identifyGame } from './identify-game';
import { isDated, readsAsRolls, showsSlashes, withSplitsBracketed } from './notation';
import { belowOpeningLines } from './opening-lines';
import { partsOf, readPlayerLine } from './player-line';
import type { Flaw } from './rolls';
import { EVERYONE_STOPS, type WrittenCard } from './written-card';

/** A game file as it was sent. The date, number and lane override those in its name. */
export interface GameFileSource extends FileSource {
  fileName: string;
  playedOn?: string;
  number?: number;
  lane?: string;
  unfinished?: 'withdraw';
}

export interface GameFile extends ReturnType<typeof identifyGame> {
  cards: WrittenCard[];
  warnings: Warning[];
}

/** With fewer numbers than this, a bad first line is as likely a title such as `Lane,7`. */
const FEWEST_ROLLS_OF_A_PLAYER = 4;

const SNOOKER_FRAME = /^\d{1,3}-\d{1,3}$/;

const GAME_FILE: FileKind = {
  name: 'game file',
  maxBytes: LIMITS.gameFileBytes,
  maxRecords: LIMITS.playersInGame,
  records: 'players',
  fit(cells) {
    let rolls = 0;
    for (let column = 1; column < cells.length && rolls < FRAMES; column++) {
      const cell = withSplitsBracketed(cells[column] ?? '');
      // A cell may hold the whole game, at about two characters a frame.
      if (readsAsRolls(cell)) rolls += cell.length > FRAMES ? FRAMES : 1;
    }
    return Math.min(1, rolls / FRAMES);
  },
};

/** Every player's whole game, or a refusal that lists every bad line. */
export async function readGameFile(source: GameFileSource, calendar: Calendar): Promise<GameFile> {
  const table = await readTable(source, GAME_FILE);
  const spaced = table.separator === ' ';
  const { columns, playerRows, warnings } = belowOpeningLines(
    table.rows.filter(({ cells, unsaved }) => !unsaved || unsaved.includes(0) || cells.some(Boolean)),
    spaced,
  );
  if (playerRows.length > GAME_FILE.maxRecords) throw tooManyRecords(GAME_FILE);
  if (playerRows.length === 0) {
    throw Refusal.invalidFile(
      'The file has no players. Each line is a name and then the pins of every roll, as in "Ann,10,7,3,9,0,…".',
    );
  }

  const slashed =
    !spaced &&
    playerRows.some(
      ({ cells }) =>
        cells.some((cell) => cell.includes(' / ')) &&
        showsSlashes(partsOf(cells, columns, { spaced }).rollCells),
    );
  const style = { spaced, slashed, mayStop: source.unfinished === 'withdraw' };
  const cards: WrittenCard[] = [];
  const errors: LineError[] = [];
  const lineOfName = new Map<string, number>();
  for (const row of playerRows) {
    const { line } = row;
    const { name = '', rolls, withdrawn, flaw, notes = [] } = readPlayerLine(row, columns, style);
    const key = foldName(name);
    const earlier = name && lineOfName.get(key);
    if (!earlier) lineOfName.set(key, line);
    const refuse = (cause: Words, frame?: number): number =>
      errors.push(aboutLine(line, name, { cause, frame }));

    if (flaw && headerIn(row.cells, spaced)) {
      errors.push(aboutLine(line, '', { cause: 'a header stands below a player. A file holds one game.' }));
    } else if (flaw) {
      const mayBeTitle =
        row === playerRows[0] && row.cells.filter(readsAsRolls).length < FEWEST_ROLLS_OF_A_PLAYER;
      refuse(
        mayBeTitle && flaw.frame ? say`${flaw.cause} If this line is a title, remove it.` : flaw.cause,
        flaw.frame,
      );
    } else if (earlier) refuse(`this name is on line ${earlier} too. A player has one line.`);
    else if (!spaced && isOfAnotherGame(row, playerRows, columns)) {
      refuse('the date or game differs from the lines above. A file holds one game.');
    } else cards.push({ line, name, rolls, ...(withdrawn && { withdrawn }) });
    for (const note of notes)
      warnings.push({ code: note.code, line, message: aboutLine(line, name, note).message });
    warnings.push(...doubtsAboutNames(row, [name], table));
  }
  if (errors.length > 0) throw quotingLines(Refusal.invalidFile(errors), [table.whole]);
  if (cards.every(({ withdrawn }) => withdrawn))
    throw Refusal.invalidFile(`This is a game in which ${EVERYONE_STOPS}`);

  const game = identifyGame(source.fileName, source, calendar);
  return {
    ...game,
    cards,
    warnings: [...table.warnings, ...warnings, ...notOfTheGame(game, playerRows, columns, table)],
  };
}

/** Whether the file is meant as a game file, sound or not: near its top is a line that is mostly rolls. */
export async function looksLikeGameFile(source: FileSource): Promise<boolean> {
  const { tables } = await readTables(source, {
    ...GAME_FILE,
    maxBytes: LIMITS.resultSheetBytes,
    glance: true,
  });
  return tables.some(({ rows }) => rows.some(({ cells }) => isMostlyRolls(cells)));
}

function isMostlyRolls(cells: string[]): boolean {
  const [first = '', ...rest] = cells.filter(Boolean);
  // On a short line, a number above 10 is a game's total.
  const isTotal = (cell: string): boolean =>
    rest.length < FRAMES - 1 && /^\d{2,3}$/.test(cell) && Number(cell) > PINS;
  const isRoll = (cell: string): boolean =>
    readsAsRolls(withSplitsBracketed(cell)) && !SNOOKER_FRAME.test(cell) && !isTotal(cell);
  const isShortHeader = rest.length < FRAMES && headerIn(cells, false) !== undefined;
  return rest.filter(isRoll).length > rest.length * 0.7 && !isDated(first) && !isShortHeader;
}

/** The file's name identifies the game, whatever its columns say. */
function notOfTheGame(
  { playedOn, number }: Pick<GameFile, 'playedOn' | 'number'>,
  rows: Row[],
  { ofTheGame }: Columns,
  { epoch }: Table,
): Warning[] {
  return rows.flatMap((row) =>
    ofTheGame.flatMap(({ column, isDate }) => {
      const cell = row.cells[column] ?? '';
      const meanings = isDate
        ? Object.values(readingsIn(epoch, cell) ?? {})
        : (/^\D*(\d+)(?:\.0+)?$/.exec(cell)?.slice(1).map(Number) ?? []);
      const own = isDate ? playedOn : number;
      if (meanings.length === 0 || meanings.some((meaning) => meaning === own)) return [];
      const [what, field] = isDate ? ['date', 'playedOn (--date'] : ['game', 'number (--number'];
      const cause = say`the ${what} is given as ${excerpt(cell)}, but the file counts as game ${number} of ${playedOn}. To settle it, correct the cell or, if it is right, give ${forPrograms(`it as ${field} on the command line)`, `the ${what}`)}.`;
      return warningAt(row, 'columns-disagree', cause);
    }),
  );
}

function isOfAnotherGame(row: Row, playerRows: Row[], { ofTheGame }: Columns): boolean {
  return ofTheGame.some(({ column }) => {
    const valueOn = ({ cells }: Row): string => (cells[column] ?? '').replace(/[ T]\d\d?:\d\d.*/, '');
    const first = playerRows.find(valueOn);
    return first !== undefined && valueOn(row) !== '' && valueOn(row) !== valueOn(first);
  });
}

function aboutLine(line: number, player: string, { frame, cause }: Flaw): LineError {
  const said = say`Line ${line}${player && ` (${player})`}${frame ? `, frame ${frame}` : ''}: ${cause}`;
  return { line, ...said, ...(player && { player }), ...(frame && { frame }) };
}
