import { badLine, type BodyRow, excerpt, keyOf, readingsOf, type SheetLayout } from '@scorebook/tables';
import { FRAME_SCORE, isNotPlayed } from './headings';

/** Columns whose own values look like a frame's score. */
const NOT_FRAMES = /season|handicap|hcp|time|total|aggregate|points|phone/i;

/** Gathers each row's frames into one text, from wherever one tab has them. */
export class FramesText {
  /** One column, or `Frame 1`, `Frame 2` and so on; none where the sheet has only counts or points. */
  private readonly columns: number[];
  /** The first headed column after them, if there is one. */
  private readonly after: number | undefined;

  constructor(private readonly layout: SheetLayout) {
    const { headings, casting } = layout;
    const numberOf = (column: number): number =>
      Number(/^frame(\d+)$/.exec(keyOf(headings[column] ?? ''))?.[1] ?? 0);
    this.columns = layout
      .columnsOf('frames')
      .filter((column, index) => index === 0 || headings[column])
      .sort((one, other) => numberOf(one) - numberOf(other));
    const last = Math.max(...this.columns);
    const isOther = (column: number): boolean =>
      Boolean(headings[column]) ||
      (casting.given.has(column) && !layout.columnsOf('frames').includes(column));
    const after = headings.findIndex((_, column) => column > last && isOther(column));
    this.after = after < 0 ? undefined : after;
  }

  /** Empty if the row has no frames. */
  of(row: BodyRow): string {
    const { cells } = row;
    const { separator } = this.layout.table;
    const written = this.columns
      .filter((column) => column < cells.length)
      .map((column) => cells[column] ?? '');
    const unheaded =
      written.length > 0 ? cells.slice(Math.max(...this.columns) + 1, this.after).filter(Boolean) : [];

    // Unquoted frames fall apart at the file's own separator. Dropping the rest would change the result.
    const spills = unheaded.some((cell) => /^-?\d/.test(cell));
    if (spills)
      written.push(
        [written.pop(), ...unheaded].join(separator === ',' || separator === ' ' ? separator : ';'),
      );

    const isOnlyFrames = spills && this.after === undefined && /^-?\d/.test(written[0] ?? '');
    if (row.overflows && separator === ' ' && !isOnlyFrames)
      throw badLine('there are more cells than headings. Put quotes round a name with spaces.');
    if (row.overflows && separator && separator !== '\t' && this.after !== undefined)
      throw badLine(
        'there are more cells than headings. Put quotes round frames or names that contain the separator.',
      );

    const text = written.filter((cell) => !isNotPlayed(cell)).join(';');
    if (text !== '') this.refuseStrayFrame(cells, text, !spills && this.columns.length === 1);
    return text;
  }

  /** A row without a result is a fixture, unless its result has only slipped. */
  refuseScoreElsewhere(row: BodyRow): void {
    const players = [row.cell('player1'), row.cell('player2')];
    if (
      row.cells.some((_, column) => this.looksLikeFrame(row.cells, column)) ||
      players.some((cell) => FRAME_SCORE.test(cell) || /^\d-\d$/.test(cell)) ||
      (!players.some(Boolean) && row.cells.some(isWholeRow))
    )
      throw badLine(
        'there is a score, but not in the frames column. Is a cell missing, or another separator used?',
      );
  }

  /** In `55-40,20-61` under `Frames,Notes`, the second frame has become a note. */
  private refuseStrayFrame(cells: string[], text: string, inOneCell: boolean): void {
    if (this.after === undefined || !this.looksLikeFrame(cells, this.after)) return;
    if (inOneCell && /[;,\n]/.test(text.replace(/\([\d, ]*\)/g, ''))) return;
    throw badLine(
      `${excerpt(cells[this.after] ?? '')} under ${this.layout.nameOf(this.after)} looks like a frame. ` +
        'If it is one, put it with the other frames, in quotes; if not, move that column away from them.',
    );
  }

  private looksLikeFrame(cells: string[], column: number): boolean {
    const { headings, casting } = this.layout;
    return (
      beginsWithFrame(cells[column] ?? '') &&
      !NOT_FRAMES.test(headings[column] ?? '') &&
      !casting.given.has(column)
    );
  }
}

function beginsWithFrame(cell: string): boolean {
  const tight = cell.slice(0, 40).replaceAll(' ', '');
  return (
    /^\d{1,3}\(\d/.test(tight) || (/^\d{1,3}[-–]\d{1,3}(?:$|[(;,])/.test(tight) && FRAME_SCORE.test(tight))
  );
}

/** A result with some other separator, as against a heading such as `Week 2, season 24-25`. */
function isWholeRow(cell: string): boolean {
  const words = cell.split(/[\s,;|]+/, 200);
  const isDated = words.some(readingsOf);
  const isParted = /[,;|\t].*[,;|\t]/.test(cell);
  return words.some(beginsWithFrame)
    ? isParted || isDated
    : isParted && isDated && /\W\d\W\d(?:\W|$)/.test(cell.slice(10));
}
