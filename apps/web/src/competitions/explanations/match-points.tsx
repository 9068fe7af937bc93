import { SIDE_NAMES } from '@competitions/sides';
import { linesOf, matchPointsOf } from '../../fixtures/bowling-lines';
import { figure } from '../../widgets/wording';
import type { Competitor, Fixture } from '../competition';
import { dayOf, titleOf } from '../rounds';
import { Explained } from './explained';

interface Props {
  of: Competitor;
  fixtures: Fixture[];
}

export const MatchPointsExplained = (props: Props) => (
  <Explained value={props.of.matchPoints ?? 0} title={`Match points of ${props.of.name}`}>
    <Working {...props} />
  </Explained>
);

function Working({ of: { playerId, matchPoints }, fixtures }: Props) {
  const nights = fixtures.flatMap((fixture) =>
    SIDE_NAMES.flatMap((side) =>
      linesOf(fixture.games ?? [], side)
        .filter(({ places }) =>
          places.some((place) => place?.playerId === playerId && place.kind === 'bowled'),
        )
        .map((line) => ({ fixture, ...matchPointsOf(line, fixture, side) })),
    ),
  );
  return (
    <>
      <p class="hint">
        Won against the bowler opposite: in games that they bowled, and for a series that they bowled all of.
      </p>
      <table class="figures working" aria-label="Match points by fixture">
        <tbody>
          {nights.map(({ fixture, games, series }) => (
            <tr key={fixture.id}>
              <th scope="row" class="words">
                <a href={`/fixtures/${fixture.id}`}>{titleOf(fixture)}</a>
                <small>
                  {dayOf(fixture)} · {figure(games)} for games, {figure(series)} for the series
                </small>
              </th>
              <td>{figure(games + series)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Total</th>
            <td>{figure(matchPoints)}</td>
          </tr>
        </tfoot>
      </table>
    </>
  );
}
