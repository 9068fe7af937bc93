import type { Schemas } from '../api/types';
import { playInProgress } from '../home/club-news';
import { Results } from '../lists/results';
import { useAnswer } from '../live/use-answer';

/** What stands in the way of closing a season. */
export function PlayLeft({ season: { from, to, sport } }: { season: Schemas['SeasonView'] }) {
  const { answer = [] } = useAnswer(['in progress', from, to], () => playInProgress({ from, to }), [
    'result',
  ]);
  return (
    <div class="stack">
      <p>The season still has play in progress. Finish or void it, and then close the season.</p>
      <Results results={answer.filter((play) => (sport ?? play.sport) === play.sport)} />
    </div>
  );
}
