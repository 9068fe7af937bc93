import type { FreeText, Records } from '@scorebook/event-store';
import { foldName } from '@scorebook/players';
import { competitionAggregate } from '../domain/competition/competition';
import { findPart } from '../domain/scoring/table-rules';
import { competitionNamed } from './look-up';

/**
 * A withheld team or competition goes by its number. If another has that name, the number goes up by as many as there
 * are, so that two which are withheld together cannot meet.
 */
export async function standInForName(
  { field, text, holder, streamId }: FreeText,
  records: Records,
): Promise<string | undefined> {
  if (field === 'part' || 'firstRound' in holder) return standInForPart(text, holder, streamId, records);
  if (field !== 'name') return undefined;
  if ('entrantId' in holder) {
    const { entrants } = (await records.get(competitionAggregate, streamId)).state;
    const own = entrants.findIndex(({ entrantId }) => entrantId === holder.entrantId);
    if (own < 0) return 'A removed entrant';
    const taken = new Set(entrants.toSpliced(own, 1).map(({ name }) => foldName(name ?? '')));
    let number = own + 1;
    while (taken.has(`team ${number}`)) number += entrants.length;
    return `Team ${number}`;
  }
  const { rows } = await records.sql.query<{ id: string }>(
    'SELECT id FROM projection.competitions ORDER BY position',
  );
  for (let number = rows.findIndex(({ id }) => id === streamId) + 1; ; number += rows.length || 1) {
    const other = await competitionNamed(records, `Competition ${number}`);
    if (!other || other.id === streamId) return `Competition ${number}`;
  }
}

/** A part goes by its first round, in the rules and wherever it is named: an entrant's origin names another's. */
async function standInForPart(
  name: string,
  holder: FreeText['holder'],
  streamId: string,
  records: Records,
): Promise<string> {
  const { competitionId = streamId, firstRound } = holder as { competitionId?: string; firstRound?: number };
  const { rules } = (await records.get(competitionAggregate, competitionId)).state;
  return `From round ${firstRound ?? findPart(rules, name)?.firstRound ?? 0} (withheld)`;
}
