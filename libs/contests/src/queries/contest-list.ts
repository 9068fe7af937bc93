import { type Database, dayOf } from '@scorebook/database';
import { type Page, PagedQuery, type Records, isCount, pageOf } from '@scorebook/event-store';
import { OptionalField, checkDaysInOrder, kinds } from '@scorebook/fields';
import { getPlayer, playerReference, recordedIdsOf } from '@scorebook/players';
import { isDate } from '@scorebook/settings';
import { STATUSES } from '../contest';

const DEFAULT_LIMIT = 50;

/** The filters that the lists of frames, matches and games share. */
export abstract class ContestQuery<Answer = unknown> extends PagedQuery<Answer> {
  @OptionalField(playerReference, 'Only those that this player, by name or id, is in.')
  player?: string;

  @OptionalField(kinds.oneOf(STATUSES), 'Only those with this status.')
  status?: string;

  @OptionalField(kinds.bound, 'The first day.')
  from?: string;

  @OptionalField(kinds.bound, 'The last day.')
  to?: string;
}

/** A page of ids, newest first: by day played, then number, then as recorded. */
export async function listContests(
  { prisma }: Database,
  records: Records,
  kind: string,
  query: ContestQuery,
  isPart?: boolean,
): Promise<Page<string>> {
  const { from, to, status, limit = DEFAULT_LIMIT } = query;
  if (from && to) checkDaysInOrder(from, to);
  const playerIds = query.player && (await recordedIdsOf(records, await getPlayer(records, query.player)));
  const after = query.after(isDate, (number) => /^\d{1,9}$/.test(number), isCount);

  const rows = await prisma.contest.findMany({
    select: { id: true, played_on: true, number: true, position: true },
    where: {
      kind,
      status,
      is_part: isPart,
      played_on: { gte: from && new Date(from), lte: to && new Date(to) },
      ...(playerIds && { player_ids: { hasSome: playerIds } }),
      ...(after && olderThan(after)),
    },
    orderBy: [{ played_on: 'desc' }, { number: 'desc' }, { position: 'desc' }],
    take: limit + 1,
  });
  const { items, next } = pageOf(rows, limit, (row) => [
    dayOf(row.played_on),
    row.number,
    Number(row.position),
  ]);
  return { items: items.map((row) => row.id), next };
}

function olderThan([day = '', number, position]: string[]) {
  const played_on = new Date(day);
  return {
    AND: { played_on: { lte: played_on } },
    OR: [
      { played_on: { lt: played_on } },
      { number: { lt: Number(number) } },
      { number: Number(number), position: { lt: Number(position) } },
    ],
  };
}
