import { Card } from '../../widgets/card';
import { counted, signed } from '../../widgets/wording';
import {
  type Competition,
  type Competitor,
  type Drawn,
  type Entrant,
  type Fixture,
  mayRun,
  pageOf,
} from '../competition';
import { useCompetitors } from '../tables/competitors';
import { BringEntrants } from './bring-entrants';
import { DrawButtons } from './draw';
import { AdjustPoints, Withdrawal } from './entrant-decisions';
import { AddEntrant, ChangeEntrant } from './entrant-forms';
import { EntrantNotes } from './entrant-notes';
import { SetFigures } from './starting-figures';
import './setup.css';

export function EntrantsView({ competition, fixtures }: Drawn) {
  const { entrants, format } = competition;
  const players = useCompetitors(competition.id).answer?.items ?? [];
  const isDrawn = fixtures.length > 0;
  const mayEnter = mayRun(competition) && (format === 'league' || !isDrawn);
  return (
    <div class={mayEnter ? 'columns' : 'stack'}>
      <section class="stack" aria-label="Entrants">
        <div class="card-head">
          <h2>{counted(entrants.length, 'entrant')}</h2>
          {mayRun(competition) && entrants.length > 0 && (
            <a class="button unprinted" href={`${pageOf(competition)}/captains`}>
              Captains' links
            </a>
          )}
          {mayRun(competition) && !isDrawn && entrants.length > 1 && (
            <DrawButtons competition={competition} />
          )}
        </div>
        {mayEnter && entrants.length < 2 && (
          <p class="hint">
            Enter everyone, and then make the draw. Or{' '}
            <a href={pageOf(competition, { view: 'spreadsheet' })}>bring in your spreadsheet</a>.
          </p>
        )}
        <ul class="entrants">
          {entrants.map((entrant) => (
            <EntrantCard
              key={entrant.id}
              competition={competition}
              entrant={entrant}
              roster={entrant.players.flatMap(
                ({ id }) => players.find(({ playerId }) => playerId === id) ?? [],
              )}
              fixtures={fixtures.filter(({ home, away }) => [home?.id, away?.id].includes(entrant.id))}
            />
          ))}
        </ul>
      </section>
      {mayEnter && (
        <Card title="Add an entrant">
          <AddEntrant competition={competition} />
          <div class="row">
            <BringEntrants competition={competition} />
          </div>
          {isDrawn && <p class="hint">The draw is made, so add their fixtures one by one, under Fixtures.</p>}
        </Card>
      )}
    </div>
  );
}

interface Props {
  competition: Competition;
  entrant: Entrant;
  roster: Competitor[];
  fixtures: Fixture[];
}

function EntrantCard({ roster, fixtures, ...whose }: Props) {
  const { competition, entrant } = whose;
  const hasFigures = competition.sport === 'bowling' || competition.rules.handicaps !== 'none';
  const noteOn = (id: string) => {
    const { enteringAverage, handicap } = roster.find(({ playerId }) => playerId === id) ?? {};
    if (competition.sport === 'bowling')
      return typeof enteringAverage === 'number' && `Entered on ${enteringAverage}`;
    return hasFigures && `Handicap ${signed(handicap ?? 0)}`;
  };
  return (
    <li class="card stack" aria-label={entrant.name}>
      <h3>
        {entrant.name} {entrant.seed !== null && <span class="badge good">Seed {entrant.seed}</span>}{' '}
        {entrant.withdrawn && <span class="badge">{entrant.struck ? 'Struck out' : 'Withdrawn'}</span>}
      </h3>
      <EntrantNotes entrant={entrant} />
      {entrant.captains.length > 0 && (
        <p class="hint">Captained by {entrant.captains.map(({ name }) => name).join(' and ')}</p>
      )}
      {entrant.players.length === 0 && <p class="hint">Nobody is on its roster yet.</p>}
      {entrant.players.length > 0 && (entrant.named || hasFigures) && (
        <ul class="roster">
          {entrant.players.map(({ id, name }) => (
            <li key={id}>
              <a href={`/players/${id}`}>{name}</a> <span class="hint">{noteOn(id)}</span>
            </li>
          ))}
        </ul>
      )}
      {mayRun(competition) && (
        <div class="row unprinted">
          <ChangeEntrant {...whose} fixtures={fixtures} />
          {hasFigures && roster.length > 0 && <SetFigures competition={competition} roster={roster} />}
          {competition.format === 'league' && <AdjustPoints {...whose} />}
          <Withdrawal {...whose} hasFixtures={fixtures.length > 0} />
        </div>
      )}
    </li>
  );
}
