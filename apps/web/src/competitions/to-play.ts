import { get } from '../api/queries';
import { getFixtures } from './competition';
import { isToPlay } from './rounds';

/** Each open competition with its fixtures that are due by the day or, if there is none, those of its next round. */
export async function fixturesToPlay(date: string) {
  const { items } = await get('/v1/competitions', { query: { status: 'open', limit: 100 } });
  const all = await Promise.all(
    items.map(async (competition) => {
      const left = (await getFixtures(competition.id)).filter(
        (fixture) => isToPlay(fixture) && fixture.home && (fixture.away ?? !fixture.from),
      );
      const due = left.filter((fixture) => fixture.date && fixture.date <= date);
      return {
        competition,
        fixtures: due.length > 0 ? due : left.filter(({ round }) => round === left[0]?.round),
      };
    }),
  );
  return all.filter(({ fixtures }) => fixtures.length > 0);
}
