import type { Records } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import type { Calendar } from '@scorebook/settings';
import { type Competition, competitionAggregate } from '../domain/competition/competition';
import { type DatedHandicap, handicapsByPlayer } from '../domain/competition/handicaps';
import { whoAmong } from '../domain/identity';
import { lenderOf } from '../domain/rules';

/** Each snooker player's handicaps in a competition or its lender, by who the player is now. */
export async function handicapsIn(
  records: Records,
  competition: Competition,
  calendar: Calendar,
): Promise<Map<string, DatedHandicap[]>> {
  const lenderId = lenderOf(competition.rules);
  const { handicaps } = lenderId ? (await records.get(competitionAggregate, lenderId)).state : competition;
  const dated = handicaps.map(({ recordedAt, from = calendar.dayOf(recordedAt), ...handicap }) => ({
    ...handicap,
    from,
  }));
  const playerIds = dated.map(({ playerId }) => playerId);
  return handicapsByPlayer(dated, whoAmong(await playersNow(records, playerIds)));
}
