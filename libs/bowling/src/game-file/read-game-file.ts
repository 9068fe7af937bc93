import { foldName } from '@scorebook/players';
import { LIMITS, type LineError, Refusal, type Warning } from '@scorebook/refusal';
import { type FileKind, readTable, type Row, tooManyRecords } from '@scorebook/tables';
import { FRAMES, type Roll } from '../domain/scorecard';
import { type Columns, headerIn } from './header';
import { readsAsRolls } from './notation';
import { belowOpeningLines } from './opening-lines';
import { readPlayerLine } from './player-line';
import type { Flaw } from './rolls';

interface Card {
  line: number;
  name: string;
  rolls: Roll[];
}

/** With fewer numbers than this, a bad first line is as likely a title such as `Lane,7`. */
const FEWEST_ROLLS_OF_A_PLAYER = 4;

const GAME_FILE: FileKind = {
  name: 'game file',
  maxBytes: LIMITS.gameFileBytes,
  maxRecords: LIMITS.playersInGame,
  records: 'players',
  fit(cells) {
    let rolls = 0;
    for (let column = 1; column < cells.length && rolls < FRAMES; column++) {
      const cell = cells[column] ?? '';
      // A cell may hold the whole game, at about two characters a frame.
      if (readsAsRolls(cell)) rolls += cell.length > FRAMES ? FRAMES : 1;
    }
    return Math.min(1, rolls / FRAMES);
  },
};

/** Every player's whole game, or a refusal that lists every bad line. */
export async function readGameFile(
  content: Uint8Array | string,
): Promise<{ cards: Card[]; warnings: Warning[] }> {
  const table = await readTable(content, GAME_FILE);
  const spaced = table.separator === ' ';
  const { columns, playerRows, warnings } = belowOpeningLines(table.rows, spaced);
  if (playerRows.length > GAME_FILE.maxRecords) throw tooManyRecords(GAME_FILE);
  if (playerRows.length === 0) {
    throw Refusal.invalidFile(
      'The file has no players. Each line is a name and then the pins of every roll, as in "Ann,10,7,3,9,0,…".',
    );
  }

  const cards: Card[] = [];
  const errors: LineError[] = [];
  const lineOfName = new Map<string, number>();
  for (const row of playerRows) {
    const { line } = row;
    const { name = '', rolls, flaw, doubt } = readPlayerLine(row, columns, spaced);
    const key = foldName(name);
    const earlier = name && lineOfName.get(key);
    if (!earlier) lineOfName.set(key, line);
    const refuse = (cause: string, frame?: number): number =>
      errors.push(aboutLine(line, name, { cause, frame }));

    if (flaw && headerIn(row.cells, spaced)) {
      errors.push(aboutLine(line, '', { cause: 'a header stands below a player. A file holds one game.' }));
    } else if (flaw) {
      const mayBeTitle =
        row === playerRows[0] && row.cells.filter(readsAsRolls).length < FEWEST_ROLLS_OF_A_PLAYER;
      refuse(
        mayBeTitle && flaw.frame ? `${flaw.cause} If this line is a title, remove it.` : flaw.cause,
        flaw.frame,
      );
    } else if (earlier) refuse(`this name is on line ${earlier} too. A player has one line.`);
    else if (!spaced && isOfAnotherGame(row, playerRows, columns)) {
      refuse('the date or game differs from the lines above. A file holds one game.');
    } else cards.push({ line, name, rolls });
    if (doubt)
      warnings.push({ code: 'ten-as-frame', line, message: aboutLine(line, name, { cause: doubt }).message });
  }
  if (errors.length > 0) throw Refusal.invalidFile(errors);
  return { cards, warnings: [...table.warnings, ...warnings] };
}

function isOfAnotherGame(row: Row, playerRows: Row[], { ofTheGame }: Columns): boolean {
  return ofTheGame.some((column) => {
    const valueOn = ({ cells }: Row): string => (cells[column] ?? '').replace(/[ T]\d\d?:\d\d.*/, '');
    const first = playerRows.find(valueOn);
    return first !== undefined && valueOn(row) !== '' && valueOn(row) !== valueOn(first);
  });
}

function aboutLine(line: number, player: string, { frame, cause }: Flaw): LineError {
  const message = `Line ${line}${player && ` (${player})`}${frame ? `, frame ${frame}` : ''}: ${cause}`;
  return { line, message, ...(player && { player }), ...(frame && { frame }) };
}
