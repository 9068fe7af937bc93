import { foldName } from '@scorebook/players';
import { LIMITS, type LineError, Refusal, type Warning } from '@scorebook/refusal';
import { excerpt, type FileKind, readTable, type Row, tooManyRecords } from '@scorebook/tables';
import { FRAMES, type Roll } from '../domain/scorecard';
import { type Columns, headerIn, isTitle, WITHOUT_HEADER } from './header';
import { readsAsRolls } from './notation';
import { readPlayerLine } from './player-line';
import type { Flaw } from './rolls';

interface Card {
  line: number;
  name: string;
  rolls: Roll[];
}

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
      if (readsAsRolls(cell.replace(/,0+$/, ''))) rolls += cell.length > FRAMES ? FRAMES : 1;
    }
    return Math.min(1, rolls / FRAMES);
  },
};

/** Every player's whole game, or a refusal that lists every bad line. */
export async function readGameFile(
  content: Uint8Array | string,
): Promise<{ cards: Card[]; warnings: Warning[] }> {
  const table = await readTable(content, GAME_FILE);
  const { columns, playerRows, warnings } = belowHeadings(table.rows);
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
    const { name = '', rolls, flaw } = readPlayerLine(row, columns, table.separator === ' ');
    const key = foldName(name);
    const earlier = name && lineOfName.get(key);
    if (!earlier) lineOfName.set(key, line);

    if (flaw && headerIn(row.cells)) {
      errors.push(badLine(line, '', { cause: 'a header stands below a player. A file holds one game.' }));
    } else if (flaw) errors.push(badLine(line, name, flaw));
    else if (earlier)
      errors.push(
        badLine(line, name, { cause: `this name is on line ${earlier} too. A player has one line.` }),
      );
    else cards.push({ line, name, rolls });
  }
  if (errors.length > 0) throw Refusal.invalidFile(errors);
  return { cards, warnings: [...table.warnings, ...warnings] };
}

/** Sets aside the titles and headers above the first player. */
function belowHeadings(rows: Row[]): { columns: Columns; playerRows: Row[]; warnings: Warning[] } {
  let columns = WITHOUT_HEADER;
  const warnings: Warning[] = [];
  for (const { line, cells, fault } of rows) {
    const header = headerIn(cells);
    if (fault || !(header || isTitle(cells))) break;
    // Of a header on two lines, the one that names the total counts.
    if (header && columns.total === undefined) columns = header;
    const what = header ? 'header' : 'title';
    const text = excerpt(cells.filter(Boolean).join(' '));
    warnings.push({
      code: `${what}-skipped`,
      line,
      message: `Line ${line} was taken as a ${what}: ${text}.`,
    });
  }
  return { columns, playerRows: rows.slice(warnings.length), warnings };
}

function badLine(line: number, player: string, { frame, cause }: Flaw): LineError {
  const message = `Line ${line}${player && ` (${player})`}${frame ? `, frame ${frame}` : ''}: ${cause}`;
  return { line, message, ...(player && { player }), ...(frame && { frame }) };
}
