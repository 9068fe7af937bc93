// The cells that the shapes share.

import { laneIn } from '@scorebook/bowling';
import { foldName, objectionToName, tidyName } from '@scorebook/players';
import { placeOf } from '@scorebook/refusal';
import { type BodyRow, type OpenSheet, badLine, excerpt } from '@scorebook/tables';
import { MOST } from '../../domain/limits';
import { LAST_DATE } from '../../timetable';
import type { LeagueSheet, Occasion, Team } from './league-sheet';

export const isBlank = (cell: string): boolean => /^(?:[-‐-―−?]*|n\/a|tb[acd])$/i.test(cell);
const isUndated = (cell: string): boolean => cell !== '' && (isBlank(cell) || /^postponed$/i.test(cell));

/** Digits as a keyboard for another script types them, such as ３, become plain. */
export const plainIn = (row: BodyRow, role: string): string => row.label(role).normalize('NFKC');

export function numberIn(row: BodyRow, role: string, least: number, most: number): number | undefined {
  const cell = plainIn(row, role).replace(/^[–−]/, '-');
  if (isBlank(cell)) return undefined;
  const digits = most > 1_000 ? cell.replace(/^(\d{1,3})[,.' ](\d{3})$/, '$1$2') : cell;
  const text = digits.replace(/ ?1⁄2$/, '.5').replace(',', '.');
  const number = /^[+-]?\d*\.?\d+$/.test(text) ? Number(text) : NaN;
  if (number >= least && number <= most) return number + 0;
  const heading = row.layout.nameOf(row.layout.columnsOf(role)[0] ?? 0);
  throw badLine(`${excerpt(cell)} under ${heading} is not a number from ${least} to ${most}.`);
}

export function wholeNumberIn(row: BodyRow, role: string, least: number, most: number): number | undefined {
  const number = numberIn(row, role, least, most);
  if (number === undefined || Number.isInteger(number)) return number;
  throw badLine(`${excerpt(row.cell(role))} is not a whole number.`);
}

/** A league drops an average's fraction, and writes 0 for none. */
export const averageIn = (row: BodyRow): number | undefined =>
  Math.floor(numberIn(row, 'average', 0, 300) ?? 0) || undefined;

export function nameIn(row: BodyRow, role: string): string | undefined {
  const name = tidyName(row.label(role));
  if (isBlank(name)) return undefined;
  const objection = objectionToName(name);
  if (objection) throw badLine(`the name ${excerpt(name)} ${objection}.`);
  return name;
}

export function checkNoOverflow(row: BodyRow): void {
  const { separator } = row.layout.table;
  if (row.overflows && separator && separator !== '\t')
    throw badLine('there are more cells than headings. Put quotes round a name that contains the separator.');
}

/** Reads the rows of one shape into the whole. */
export class Cells {
  /** The round of the latest row with a date of its own. Another round does not take that date. */
  private datedRound?: number;

  constructor(
    readonly sheet: OpenSheet,
    readonly whole: LeagueSheet,
    private readonly teams: Map<string, Team>,
    /** There two entrants meet once, and a round may have a name. */
    readonly isKnockout: boolean,
  ) {}

  /** Null for a bye, and nothing for an empty cell. */
  teamIn(row: BodyRow, role: string): Team | null | undefined {
    const name = nameIn(row, role);
    if (name === undefined) return undefined;
    return /^\W*bye\W*$/i.test(name) ? null : this.team(row, name);
  }

  team(row: BodyRow, name: string, players?: string[]): Team {
    const key = (players ?? [name]).map(foldName).sort().join(' & ');
    let team = this.teams.get(key);
    if (!team) {
      this.teams.set(key, (team = { ...placeOf(row), name }));
      this.whole.teams.push(team);
      if (!players) this.sheet.doubtNames(row, [name]);
    }
    team.players ??= players;
    return team;
  }

  playerIn(row: BodyRow, role: string): string | undefined {
    const name = nameIn(row, role);
    if (name === undefined || this.whole.names.has(name)) return name;
    this.whole.names.set(name, placeOf(row));
    this.sheet.doubtNames(row, [name]);
    return name;
  }

  occasionOf(row: BodyRow): Occasion {
    const round = this.roundIn(row);
    if (row.cell('date')) this.datedRound = round;
    const isDated = row.date !== '' && !isUndated(row.date) && round === this.datedRound;
    row.needValuesIn(row.layout.columnsOf('date'));
    const date = isDated ? this.sheet.dateOf(row, LAST_DATE) : undefined;
    if (!date && round === undefined && !isUndated(row.date) && !this.isKnockout)
      throw badLine('it has neither a date nor a round.');
    const lane = laneIn(row.label('lane')) ?? undefined;
    return { ...placeOf(row), round, date, time: timeIn(row), venue: nameIn(row, 'venue'), lane };
  }

  private roundIn(row: BodyRow): number | undefined {
    const cell = plainIn(row, 'round');
    const round = Number(/^(?:round|week|wk|[rw])?[ .#]*(\d+)(?:[.,]0*)?$/i.exec(cell)?.[1]);
    if (round >= 1 && round <= MOST.fixtures) return round;
    if (isBlank(cell) || this.isKnockout) return undefined;
    throw badLine(`${excerpt(cell)} is not a round's number, from 1 to ${MOST.fixtures}.`);
  }
}

function timeIn(row: BodyRow): string | undefined {
  const cell = plainIn(row, 'time');
  if (isBlank(cell)) return undefined;
  const [, hours, minutes, half] =
    /^(\d\d?)(?:[:.h](\d\d)(?::\d\d)?)? ?(?:([ap])\.?m\.?)?$/i.exec(cell) ?? [];
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  if ((minutes ?? half) && hour < 24 && Number(minutes ?? 0) < 60)
    return `${String(hour).padStart(2, '0')}:${minutes ?? '00'}`;
  throw badLine(`${excerpt(cell)} is not a time of day, like 19:30.`);
}
