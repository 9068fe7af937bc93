import { type Place, type WarningCode, advising, joined, say } from '@scorebook/refusal';
import { excerpt } from '@scorebook/tables';
import { type Roll, scorecardOf, totalOf } from '../domain/scorecard';
import { hintFor } from './hints';
import { type Style, isNumber, plainly } from './notation';
import { type Flaw, readRolls } from './rolls';

/** One bowler's game, as a file or a sheet has it. */
export interface WrittenCard extends Place {
  name: string;
  /** Empty where only the total is known. */
  rolls: Roll[];
  /** Only without rolls. */
  total?: number;
  withdrawn?: true;
}

export interface CardReading extends Pick<WrittenCard, 'rolls' | 'withdrawn'> {
  flaw?: Flaw;
  /** What is to be told of a card that is taken. */
  notes?: (Flaw & { code: WarningCode })[];
}

const HOW_TO_WITHDRAW = say`If the player left, ${advising('unfinished', 'give unfinished: "withdraw" (--unfinished withdraw on the command line)', 'say so')}.`;
export const EVERYONE_STOPS = 'every line stops early. A game needs one player who finished it.';

/** A whole number, however a spreadsheet has saved it. */
export function wholeNumberIn(cell: string): number | undefined {
  const plain = plainly(cell).replace(/,0+$/, '');
  return isNumber(plain) ? Number(plain) : undefined;
}

/** Reads a bowler's rolls, and holds them against their total if one is written. */
export function readCard(
  name: string,
  rollCells: string[],
  total: string | undefined,
  style: Style,
): CardReading {
  const { rolls, flaw, doubt } = readRolls(rollCells, style);
  const doubts = doubt === undefined ? [] : [{ code: 'ten-as-frame' as const, cause: doubt }];
  const stopsEarly = flaw?.kind === 'unfinished';
  const hint = flaw && hintFor(rollCells, name, style.spaced);
  if (stopsEarly && style.mayStop) {
    const cause = ['the line stops here, so the player was taken to have withdrawn.', hint]
      .filter(Boolean)
      .join(' ');
    return {
      rolls,
      withdrawn: true,
      notes: [...doubts, { code: 'player-withdrawn', frame: flaw.frame, cause }],
    };
  }
  if (flaw) {
    const cause = joined([flaw.cause, ...(hint ? [hint] : []), ...(stopsEarly ? [HOW_TO_WITHDRAW] : [])]);
    return { rolls, flaw: { frame: flaw.frame, cause } };
  }
  const cause = total && faultInTotal(total, totalOf(scorecardOf(rolls)));
  if (cause) return { rolls, flaw: { cause } };
  // A total that agrees shows that the rolls were read as they were meant.
  return { rolls, notes: total ? [] : doubts };
}

function faultInTotal(total: string, scored: number): string | undefined {
  if (scored === wholeNumberIn(total)) return undefined;
  const given = isNumber(total) ? Number(total) : excerpt(total);
  return `the total is given as ${given}, but the rolls score ${scored}.`;
}
