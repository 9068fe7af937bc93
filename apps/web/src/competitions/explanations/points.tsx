import type { Schemas } from '../../api/types';
import { useQuery } from '../../live/use-answer';
import { Loaded } from '../../widgets/loaded';
import { capitalised, figure, signed } from '../../widgets/wording';
import { type Competition, type Fixture, useCompetition } from '../competition';
import { dashed, paidAggregateOf } from '../fixture-list';
import { dayOf } from '../rounds';
import { earnedInWords } from './earned';
import { Explained } from './explained';

interface Props {
  competition: Competition;
  row: Schemas['StandingView'];
  part?: string;
}

export const PointsExplained = (props: Props) => (
  <Explained
    value={props.row.points}
    title={[`Points of ${props.row.name}`, props.part].filter(Boolean).join(', ')}
  >
    <Working {...props} />
  </Explained>
);

function Working({ competition: { id }, row: { entrantId: entrant }, part }: Props) {
  const asked = useQuery(
    '/v1/competitions/{id}/entrants/{entrant}/points',
    { path: { id, entrant }, query: { part } },
    ['result'],
  );
  const played = useCompetition(id).answer?.fixtures;
  return (
    <Loaded asked={asked}>
      {({ fixtures, adjustments, points }) =>
        fixtures.length + adjustments.length === 0 ? (
          <p>They have no result yet.</p>
        ) : (
          <table class="figures working" aria-label="Points by fixture">
            <tbody>
              {fixtures.map((share) => (
                <Share
                  key={share.fixtureId}
                  share={share}
                  fixture={played?.find((each) => each.id === share.fixtureId)}
                />
              ))}
              {adjustments.map((adjustment, index) => (
                <tr key={index}>
                  <th scope="row">Adjustment by the club</th>
                  <td>{signed(adjustment)}</td>
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row">Total</th>
                <td>{figure(points)}</td>
              </tr>
            </tfoot>
          </table>
        )
      }
    </Loaded>
  );
}

const ownFirst = (pair: number[], side: number) => dashed(side === 0 ? pair : pair.toReversed());

/** Each match's or game's score, the entrant's own first. */
function scoresIn(fixture: Fixture, side: number): string {
  const { matches = [], games = [], detail } = fixture;
  if (detail === 'score') return 'A team score, without its card';
  const aggregate = paidAggregateOf(fixture);
  return [
    ...matches.map(
      ({ framesWon, forfeitedBy }) => ownFirst(framesWon, side) + (forfeitedBy ? ' (forfeit)' : ''),
    ),
    ...games.map(({ totals, target, short }) =>
      target === null || short[side]
        ? ownFirst(totals, side)
        : `${figure(totals[side])} (needed ${figure(target)})`,
    ),
    ...(aggregate ? [`aggregate ${ownFirst(aggregate, side)}`] : []),
  ].join(', ');
}

function Share({ share, fixture }: { share: Schemas['FixtureShareView']; fixture?: Fixture }) {
  const { fixtureId, opponent, result, awarded, counts } = share;
  const side = share.side === 'home' ? 0 : 1;
  // Points settle a bowling fixture, and the side with fewer pins may win it.
  const score = fixture?.games ? ownFirst(fixture.points, side) : dashed([share.for, share.against]);
  return (
    <tr>
      <th scope="row" class="words">
        <a href={`/fixtures/${fixtureId}`}>
          {capitalised(result)} {opponent ? `${score} v ${opponent.name}` : 'a bye'}
        </a>
        <small>
          {dayOf(share)} · {awarded ? 'Awarded' : fixture && scoresIn(fixture, side)}
        </small>
        <small>{counts ? earnedInWords(share.earned, side) : 'Struck out after a withdrawal'}</small>
      </th>
      <td>{counts ? figure(share.points) : <s>{figure(share.points)}</s>}</td>
    </tr>
  );
}
