import { addTo, type UnitOfWork } from '@scorebook/event-store';
import { SIDES } from '../../domain';
import { SNOOKER_SIDES } from '../../projections/frames';
import { type Entry, idsIn } from './entries';

/** A card is a player's id and their scores, frame by frame. A warning changes no record, so it may trust the tables. */
const MATCHES_WITH_CARDS = `
  SELECT * FROM (
    SELECT match_id AS id, played_on AS "playedOn", string_agg(card, ', ' ORDER BY card COLLATE "C") AS cards
    FROM (
      SELECT match_id, played_on, current_id || ' ' || string_agg(score::text, ' ' ORDER BY position) AS card
      FROM ${SNOOKER_SIDES.name} JOIN projection.players ON id = player_id
      WHERE current_id = ANY ($1) AND match_id IS NOT NULL AND status = 'finished' AND NOT doubles
      GROUP BY match_id, played_on, current_id
    ) cards GROUP BY match_id, played_on
  ) matches WHERE cards = ANY ($2) ORDER BY "playedOn", id`;

export interface Twin {
  id: string;
  playedOn: string;
}

/** For new rows, a match with the same players and scores on another date, which is not itself in the sheet. */
export async function twinsOnOtherDates(
  unit: UnitOfWork,
  fresh: readonly Entry[],
  inSheet: ReadonlySet<string>,
): Promise<[Entry, Twin][]> {
  const rows = fresh.filter((entry) => entry.frames.length > 0 && idsIn(entry).every(Boolean));
  if (rows.length === 0) return [];
  const values = [new Set(rows.flatMap(idsIn)), new Set(rows.map(cardsOf))].map((set) => [...set]);
  const found = await unit.sql.query<Twin & { cards: string }>(MATCHES_WITH_CARDS, values);
  const twins = new Map<string, Twin[]>();
  for (const { cards, ...twin } of found.rows) if (!inSheet.has(twin.id)) addTo(twins, cards, twin);
  return rows.flatMap((entry) => {
    const twin = twins.get(cardsOf(entry))?.find(({ playedOn }) => playedOn !== entry.playedOn);
    return twin ? [[entry, twin]] : [];
  });
}

function cardsOf(entry: Entry): string {
  return SIDES.map((side) =>
    [idsIn(entry)[side], ...entry.frames.map(({ scores }) => scores[side])].join(' '),
  )
    .sort()
    .join(', ');
}
