import { useId } from 'preact/hooks';
import { download, get } from '../api/queries';
import type { FiltersOf } from '../api/types';
import { SeasonSelect } from '../seasons/season-select';
import { today } from '../session/caller';
import { Page } from '../shell/page';
import { Downloads } from '../widgets/downloads';
import { FilterField, FilterName, FilterSelect, useFilters, useGiven } from '../widgets/filters';
import { Paged } from '../widgets/paged';
import { PlayerOptions } from '../widgets/player-field';
import type { Fixture } from './competition';
import { RoundCard } from './fixture-list';
import { dayOf } from './rounds';
import { useCompetitions } from './setup/other-competitions';
import { VenueOptions } from './venue-options';

const STATUSES: Record<Fixture['status'], string> = {
  scheduled: 'Still to play',
  'in-progress': 'Begun',
  played: 'Played',
  awarded: 'Awarded',
  cancelled: 'Cancelled',
};

const nightOf = ({ date, competitionId }: Fixture) => `${date ?? ''} ${competitionId}`;

/** The fixtures of every competition by date, as a venue or a notice board wants them. */
export function Diary() {
  const [players, venues] = [useId(), useId()];
  const [, setFilters] = useFilters();
  const entrants = useCompetitions().flatMap(({ entrants }) => entrants);
  const given = useGiven('player', 'venue', 'status', 'season', 'from', 'to') as FiltersOf<'/v1/fixtures'>;
  // A status or a season asks for the past too, and for fixtures without a date.
  const isFromToday = !(given.from ?? given.to ?? given.status ?? given.season);
  const query = isFromToday ? { ...given, from: today() } : given;
  return (
    <Page
      title="All fixtures"
      lead={[given.player && `Only those of ${given.player}.`, isFromToday && 'From today on.']
        .filter(Boolean)
        .join(' ')}
      actions={
        <Downloads
          what="fixtures"
          save={(format) => download('/v1/fixtures', { query: { ...query, format } }, `fixtures.${format}`)}
        />
      }
    >
      <div class="filters many unprinted">
        <FilterName label="Player" name="player" list={players} />
        <PlayerOptions id={players} most={500} />
        <FilterField label="Venue" name="venue" type="search" list={venues} />
        <VenueOptions id={venues} entrants={entrants} />
        <FilterSelect label="Status" name="status">
          <option value="">Any</option>
          {Object.entries(STATUSES).map(([status, words]) => (
            <option key={status} value={status}>
              {words}
            </option>
          ))}
        </FilterSelect>
        <SeasonSelect
          none="Any"
          value={given.season ?? ''}
          onInput={({ currentTarget }) => setFilters({ season: currentTarget.value, pages: undefined })}
        />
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
