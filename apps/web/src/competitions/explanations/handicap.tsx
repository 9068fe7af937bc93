import type { SnookerRules } from '@competitions/rules';
import { useQuery } from '../../live/use-answer';
import { Loaded } from '../../widgets/loaded';
import { counted, figure } from '../../widgets/wording';
import type { Competitor } from '../competition';
import { dayOf } from '../rounds';
import { Explained } from './explained';
import { startsInWords } from './starts-in-words';

interface Props {
  competitionId: string;
  playerId: string;
  player: string;
  handicap: number | null;
  /** Their next, if left out. */
  fixture?: string;
}

export const HandicapExplained = (props: Props) => (
  <Explained value={props.handicap} title={`Handicap of ${props.player}`}>
    <Working {...props} />
  </Explained>
);

function Working({ competitionId: id, playerId: player, fixture }: Props) {
  const asked = useQuery(
    '/v1/competitions/{id}/players/{player}/handicap',
    { path: { id, player }, query: { fixture } },
    ['result'],
  );
  return (
    <Loaded asked={asked}>
      {({ steps, games, carried, pins }) => (
        <>
          <p class="hint">For {fixture ? 'this' : 'their next'} fixture.</p>
          {steps.map((step) => (
            <p key={step}>{step}</p>
          ))}
          {(games.length > 0 || carried) && (
            <table class="figures working" aria-label="Games bowled">
              <tbody>
                {carried && (
                  <tr>
                    <th scope="row">{counted(carried.games, 'game')} brought along</th>
                    <td>{figure(carried.pins)}</td>
                  </tr>
                )}
                {[...new Map(games.map((game) => [game.fixtureId, game])).values()].map((night) => (
                  <tr key={night.fixtureId}>
                    <th scope="row">
                      <a href={`/fixtures/${night.fixtureId}`}>{dayOf(night)}</a>
                    </th>
                    <td>
                      <span class="row games-bowled">
                        {games
                          .filter(({ fixtureId }) => fixtureId === night.fixtureId)
                          .map(({ gameId, score }) => (
                            <a key={gameId} href={`/games/${gameId}`}>
                              {score}
                            </a>
                          ))}
                      </span>
                    </td>
                  </tr>
                ))}
              </tbody>
              <tfoot>
                <tr>
                  <th scope="row">{counted(games.length + (carried?.games ?? 0), 'game')}</th>
                  <td>{figure(pins)}</td>
                </tr>
              </tfoot>
            </table>
          )}
        </>
      )}
    </Loaded>
  );
}

export const StartExplained = ({ rules, of }: { rules: SnookerRules; of: Competitor }) => (
  <Explained value={of.handicap} title={`Handicap of ${of.name}`}>
    <p>
      The club sets it, and it is 0 until then. This is today's: a match has the one that held on its own
      date.
    </p>
    <p>{startsInWords(rules)}</p>
  </Explained>
);
