import { get, pagesOf } from '../../api/queries';
import { useAnswer } from '../../live/use-answer';
import type { Competition } from '../competition';

/** Every competition, or those of a sport. There are none until they are loaded. */
export function useCompetitions<Sport extends Competition['sport']>(sport?: Sport) {
  const { answer } = useAnswer(
    ['every competition', sport],
    () => pagesOf((cursor) => get('/v1/competitions', { query: { sport, cursor, limit: 200 } })),
    ['competition'],
  );
  return (answer?.items ?? []) as (Competition & { sport: Sport })[];
}
