import { useId } from 'preact/hooks';
import { download, get } from '../api/queries';
import { today } from '../session/caller';
import { Page } from '../shell/page';
import { Downloads } from '../widgets/downloads';
import { FilterField, useGiven } from '../widgets/filters';
import { Paged } from '../widgets/paged';
import type { Fixture } from './competition';
import { RoundCard } from './fixture-list';
import { dayOf } from './rounds';
import { useCompetitions } from './setup/other-competitions';
import { VenueOptions } from './venue-options';

const nightOf = ({ date, competitionId }: Fixture) => `${date ?? ''} ${competitionId}`;

/** The fixtures of every competition by date, as a venue or a notice board wants them. */
export function Diary() {
  const venues = useId();
  const entrants = useCompetitions().flatMap(({ entrants }) => entrants);
  const given = useGiven('from', 'to', 'venue');
  const query = given.to ? given : { from: today(), ...given };
  return (
    <Page
      title="All fixtures"
      lead={!given.from && !given.to && 'From today on.'}
      actions={
        <Downloads
          what="fixtures"
          save={(format) => download('/v1/fixtures', { query: { ...query, format } }, `fixtures.${format}`)}
        />
      }
    >
      <div class="filters unprinted">
        <FilterField label="Venue" name="venue" type="search" list={venues} />
        <VenueOptions id={venues} entrants={entrants} />
        <FilterField label="From" name="from" type="date" />
        <FilterField label="To" name="to" type="date" />
      </div>
      <Paged
        name={['diary', query]}
        load={(cursor) => get('/v1/fixtures', { query: { ...query, cursor, limit: 60 } })}
        follows={['result']}
        empty="There are no such fixtures."
      >
        {(fixtures) => (
          <div class="rounds">
            {[...new Map(fixtures.map((each) => [nightOf(each), each]))].map(
              ([night, { competition, date }]) => (
                <RoundCard
                  key={night}
                  title={competition}
                  label={`${competition}, ${dayOf({ date })}`}
                  date={date}
                  fixtures={fixtures.filter((each) => nightOf(each) === night)}
                />
              ),
            )}
          </div>
        )}
      </Paged>
    </Page>
  );
}
