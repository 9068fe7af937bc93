import { get, pagesOf } from '../api/queries';
import type { Schemas } from '../api/types';
import { useAnswer } from '../live/use-answer';
import { Card } from '../widgets/card';
import { ColumnHeadings } from '../widgets/column-headings';
import { useFilters } from '../widgets/filters';
import { Loaded } from '../widgets/loaded';
import { day, figure, ordinal, percent, twoPlaces } from '../widgets/wording';
import { Career, FormChart, type Period } from './career';

export function BowlingRecord({
  figures,
  period,
}: {
  figures: Schemas['BowlingFiguresView'];
  period?: Period;
}) {
  const history = useAnswer(
    ['bowling history', figures.id, period],
    async () => {
      const { items } = await pagesOf((cursor) =>
        get('/v1/players/{player}/bowling', { path: { player: figures.id }, query: { limit: 500, cursor } }),
      );
      return items.filter(({ playedOn }) => !period || (playedOn >= period.from && playedOn <= period.to));
    },
    ['result'],
  );
  const [filters, setFilters] = useFilters();
  const shown = Number(filters.games) || 10;
  return (
    <Card title="Bowling">
      <Career
        figures={{
          Average: twoPlaces(figures.average),
          'High game': figure(figures.highGame),
          'High series': figure(figures.highSeries),
          Games: figure(figures.games),
          Wins: figure(figures.wins),
          Draws: figure(figures.draws),
          Strikes: percent(figures.strikeRate),
          Spares: percent(figures.spareRate),
        }}
      />
      <Loaded asked={history}>
        {(items) => (
          <>
            <FormChart noun="game" scores={items.slice(-40)} />
            <table class="figures" aria-label="Games">
              <ColumnHeadings names={['Date', 'Game', 'Place', 'Score']} />
              <tbody>
                {items
                  .slice(-shown)
                  .reverse()
                  .map(({ gameId, playedOn, number, position, score }) => (
                    <tr key={gameId}>
                      <th scope="row">
                        <a href={`/games/${gameId}`}>{day(playedOn)}</a>
                      </th>
                      <td>{number ?? '–'}</td>
                      <td>{ordinal(position)}</td>
                      <td class="strong">{score}</td>
                    </tr>
                  ))}
              </tbody>
            </table>
            {items.length > shown && (
              <button class="button more" onClick={() => setFilters({ games: String(shown + 30) })}>
                Show more
              </button>
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}
