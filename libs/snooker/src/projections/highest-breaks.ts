import { byPlayerAndYear } from '@scorebook/contests';
import { type SideRow, SNOOKER_SIDES } from './frames';
import { type MatchSideRow, SNOOKER_MATCH_SIDES } from './matches';

const IN_YEAR = 'player_id = wanted.player_id AND played_on BETWEEN wanted.first_day AND wanted.last_day';

/** A player's highest break of a year, and where it was first made. */
export const highestBreaks = byPlayerAndYear({
  table: { name: 'projection.snooker_years', version: 2 },
  sources: [
    {
      table: SNOOKER_SIDES,
      counts: (row: SideRow) => row.status === 'finished' && Boolean(row.highest_break),
    },
    { table: SNOOKER_MATCH_SIDES, counts: (row: MatchSideRow) => row.breaks.length > 0 },
  ],
  figures: `
    SELECT highest_break, frame_id, played_on, position FROM ${SNOOKER_SIDES.name}
    WHERE ${IN_YEAR} AND status = 'finished' AND highest_break > 0
    UNION ALL
    SELECT unnest(breaks), NULL, played_on, position FROM ${SNOOKER_MATCH_SIDES.name} WHERE ${IN_YEAR} AND breaks <> '{}'
    ORDER BY highest_break DESC, played_on, position LIMIT 1`,
});
