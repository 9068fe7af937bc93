import { findPart, inPart } from '@competitions/scoring/table-rules';
import type { Press } from '../../api/commands';
import type { Doubt } from '../../api/failures';
import { get } from '../../api/queries';
import type { Schemas } from '../../api/types';
import { counted } from '../../widgets/wording';
import { type Competition, getFixtures } from '../competition';
import { isToPlay } from '../rounds';
import type { Standing } from '../tables/standings';

// Entrants go on from one competition to another: to a play-off, a next season or one that is already made.

/** A league's table, or that of one of its parts. A knockout's has its entrants, but no positions. */
export interface Table {
  league: Competition;
  part?: string;
}

export const titleOfTable = ({ league, part }: Table) => [league.name, part].filter(Boolean).join(', ');

export const isShared = (row: Standing, rows: Standing[]) =>
  rows.some((other) => other !== row && other.position === row.position);

async function lookAt(table: Table) {
  const { id, rules } = table.league;
  const [{ items: rows }, fixtures] = await Promise.all([
    get('/v1/competitions/{id}/standings', { path: { id }, query: { part: table.part } }),
    getFixtures(id),
  ]);
  const unplayed = inPart(rules, fixtures, findPart(rules, table.part ?? '')).filter(isToPlay).length;
  return { title: titleOfTable(table), rows, unplayed };
}

/**
 * Where each entrant comes from, as AddEntrant takes it. That is its position, so that a later correction shows, if
 * it has one alone in a final table. A table that is not final is asked about first.
 */
export async function originsOf(
  going: (Table & { entrantId: string })[],
  press: Press,
): Promise<NonNullable<Schemas['AddEntrant']['from']>[]> {
  const placed = going.filter(({ league }) => league.format === 'league');
  const tables = await Promise.all(
    [...new Map(placed.map((each) => [titleOfTable(each), each])).values()].map(lookAt),
  );
  press.askFirst(
    tables
      .filter(({ unplayed }) => unplayed > 0)
      .map(({ title, unplayed }): Doubt => ({
        code: 'not-final',
        message: `${title} is not over: it has ${counted(unplayed, 'fixture')} to play.`,
        goAhead: 'Enter them all the same',
      })),
  );
  return going.map(({ entrantId, ...table }) => {
    const { rows = [], unplayed } = tables.find(({ title }) => title === titleOfTable(table)) ?? {};
    const row = rows.find((each) => each.entrantId === entrantId);
    const competitionId = table.league.id;
    return row && !unplayed && !row.withdrawn && !isShared(row, rows)
      ? { competitionId, position: row.position, part: table.part }
      : { competitionId, entrant: entrantId };
  });
}
