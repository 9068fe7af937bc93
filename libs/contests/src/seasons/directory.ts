import type { Records, Stream } from '@scorebook/event-store';
import { kinds } from '@scorebook/fields';
import { foldName, isId, objectionToName, tidyName } from '@scorebook/players';
import { LIMITS, Refusal, say, withTheId } from '@scorebook/refusal';
import { type Season, seasonAggregate } from './season';

export const seasonReference = kinds.textThat(
  `a season's id, or a name of 1 to ${LIMITS.nameLength} characters`,
  {},
  (text) => !objectionToName(text),
);

export const keysOfSeason = ({ closed }: Season): string[] => [
  'season',
  ...(closed ? ['closed season'] : []),
];

export const allSeasons = (records: Records): Promise<Stream<Season>[]> =>
  records.find(seasonAggregate, ['season']);

export const closedSeasons = (records: Records): Promise<Stream<Season>[]> =>
  records.find(seasonAggregate, ['closed season']);

/** Seasons' names match as players' do. */
export async function findSeason(records: Records, nameOrId: string): Promise<Stream<Season> | undefined> {
  const wanted = foldName(nameOrId);
  return (await allSeasons(records)).find(
    ({ id, state }) => id === wanted || foldName(state.name) === wanted,
  );
}

export async function getSeason(records: Records, nameOrId: string): Promise<Stream<Season>> {
  const season = await findSeason(records, nameOrId);
  if (season) return season;
  throw Refusal.notFound(
    say`There is no season ${isId(nameOrId) ? withTheId(nameOrId) : `named ${tidyName(nameOrId)}`}.`,
  );
}
