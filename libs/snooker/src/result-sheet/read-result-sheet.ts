import { LIMITS, type LineError, Refusal, summarise, type Warning } from '@scorebook/refusal';
import type { Calendar } from '@scorebook/settings';
import {
  excerpt,
  type FileKind,
  fitOf,
  OPENING_ROWS,
  readTable,
  type Row,
  tooManyRecords,
} from '@scorebook/tables';
import type { WrittenFrame } from '../domain/written-result';
import { DateColumn } from './date-column';
import { framesTextIn } from './frames-text';
import { columnsOf, FRAME_SCORE, headerFit } from './header';
import { framesIn, playersIn } from './result-row';
import { type DateOrder, readingsOf } from './written-date';

interface ResultRow {
  line: number;
  playedOn: string;
  players: [string, string];
  frames: WrittenFrame[];
}

const RESULT_SHEET: FileKind = {
  name: 'result sheet',
  maxBytes: LIMITS.resultSheetBytes,
  maxRecords: LIMITS.resultSheetRows,
  records: 'rows',
  fit: headerFit,
};

/** A game file's header may name two of the four columns: a date and a score. */
const GAME_HEADER_FIT = 0.5;

const HALF_CONVERTED: Warning = {
  code: 'dates-mixed',
  message:
    'Some dates are text and the rest fall on days 1 to 12. Check that Excel has not swapped day and month in those.',
};

/** Whether the file is meant as a result sheet, sound or not, rather than as a game file. */
export async function isResultSheet(content: Uint8Array): Promise<boolean> {
  try {
    return (await fitOf(content, RESULT_SHEET)) > GAME_HEADER_FIT;
  } catch {
    // Either reader says what an unreadable file is, but the game reader would only say that it is large.
    return content.length > LIMITS.gameFileBytes;
  }
}

/** Every match that was played, or a refusal that lists every bad row. */
export async function readResultSheet(
  content: Uint8Array | string,
  options: { dateOrder?: DateOrder; calendar: Calendar },
): Promise<{ rows: ResultRow[]; warnings: Warning[] }> {
  const table = await readTable(content, RESULT_SHEET);
  const { titles, header, body } = roundHeader(table.rows);
  if (body.length > RESULT_SHEET.maxRecords) throw tooManyRecords(RESULT_SHEET);
  const columns = columnsOf(header, body);
  const dateIn = (cells: string[]): string => cells[columns.date] ?? '';
  const dates = new DateColumn(
    body.map(({ cells }) => dateIn(cells)),
    options.dateOrder,
    options.calendar,
  );

  const rows: ResultRow[] = [];
  const errors: LineError[] = [];
  const warnings = [...table.warnings];
  const refuse = (line: number, cause: string): number =>
    errors.push({ line, message: `Line ${line}: ${cause}` });
  const skip = (line: number, code: string, why: string): number =>
    warnings.push({ code, line, message: `Line ${line} ${why}.` });
  let orderQuestion: LineError | undefined;

  for (const { line, cells } of titles) {
    if (looksLikeResult(cells)) refuse(line, 'a result stands above the header. Move it below.');
    else skip(line, 'title-skipped', `was taken as a title: ${excerpt(cells.filter(Boolean).join(' '))}`);
  }
  for (const { line, cells, fault } of body) {
    const text = fault ? { cause: fault } : framesTextIn(cells, columns, table.separator);
    if (typeof text !== 'string') refuse(line, text.cause);
    else if (text === '')
      skip(line, 'fixture-skipped', 'has no frames, so it was skipped as a fixture still to be played');
    else if (header.cells.every((heading, column) => heading === (cells[column] ?? '')))
      skip(line, 'header-skipped', 'repeats the header');
    else {
      const [date, players, frames] = [dates.read(dateIn(cells)), playersIn(cells, columns), framesIn(text)];
      if ('cause' in date && !date.needsOrder) refuse(line, date.cause);
      else if ('cause' in players) refuse(line, players.cause);
      else if ('cause' in frames) refuse(line, frames.cause);
      else if ('playedOn' in date) rows.push({ line, playedOn: date.playedOn, players, frames });
      if ('cause' in date && date.needsOrder)
        orderQuestion ??= { line, message: `Line ${line}: ${date.cause}` };
    }
  }

  if (orderQuestion) throw askingForOrder(orderQuestion, errors);
  if (errors.length > 0) throw Refusal.invalidFile(errors);
  if (!table.separator && dates.looksHalfConverted()) warnings.push(HALF_CONVERTED);
  return { rows, warnings };
}

function roundHeader(rows: Row[]): { titles: Row[]; header: Row; body: Row[] } {
  const fits = rows.slice(0, OPENING_ROWS).map(({ cells }) => headerFit(cells));
  const best = Math.max(...fits);
  const at = fits.indexOf(best);
  const header = rows[at];
  if (!header || best < GAME_HEADER_FIT) {
    throw Refusal.invalidFile(
      'The sheet has no header row. It needs the columns date, player 1, player 2 (or home, away) and frames (or scores).',
    );
  }
  return { titles: rows.slice(0, at), header, body: rows.slice(at + 1) };
}

function looksLikeResult(cells: string[]): boolean {
  const undated = cells.filter((cell) => cell && !readingsOf(cell));
  return (
    cells.some(readingsOf) &&
    undated.length >= 3 &&
    undated.some((cell) => /^\d{1,3}\D/.test(cell) && FRAME_SCORE.test(cell))
  );
}

/** The question is asked once, and leads the summary however many bad rows come before it. */
function askingForOrder(question: LineError, others: LineError[]): Refusal {
  const errors = others.some(({ line }) => line === question.line)
    ? others
    : [question, ...others].sort((a, b) => a.line - b.line);
  return new Refusal(422, 'invalid-file', summarise([question, ...others]), { errors });
}
