import { get } from '../api/queries';
import type { FiltersOf } from '../api/types';
import { SeasonSelect } from '../seasons/season-select';
import { isAdmin } from '../session/caller';
import { lazyPage } from '../shell/lazy-page';
import { Page } from '../shell/page';
import { FilterSelect, useFilters, useGiven } from '../widgets/filters';
import { Paged } from '../widgets/paged';
import { CompetitionCards } from './competition-cards';

const Diary = lazyPage(async () => (await import('./diary')).Diary);
const NewCompetition = lazyPage(async () => (await import('./setup/new-competition')).NewCompetition);

export function CompetitionsPage() {
  const [filters, setFilters] = useFilters();
  const filter = useGiven('sport', 'status', 'season') as FiltersOf<'/v1/competitions'>;
  if ('new' in filters && isAdmin()) return <NewCompetition id="" />;
  if (filters.view === 'fixtures') return <Diary id="" />;
  return (
    <Page
      title="Competitions"
      actions={
        <>
          <a class="button" href="/competitions?view=fixtures">
            All fixtures
          </a>
          {isAdmin() && (
            <a class="button primary" href="/competitions?new">
              New competition
            </a>
          )}
        </>
      }
    >
      <div class="menus">
        <FilterSelect label="Sport" name="sport">
          <option value="">Both</option>
          <option value="snooker">Snooker</option>
          <option value="bowling">Bowling</option>
        </FilterSelect>
        <FilterSelect label="Status" name="status">
          <option value="">Any</option>
          <option value="open">Open</option>
          <option value="closed">Closed</option>
        </FilterSelect>
        <SeasonSelect
          none="Any"
          value={filter.season ?? ''}
          onInput={(event) => setFilters({ season: event.currentTarget.value })}
        />
      </div>
      <Paged
        name={['competitions', filter]}
        load={(cursor) => get('/v1/competitions', { query: { ...filter, cursor, limit: 12 } })}
        follows={['result']}
        empty={
          Object.keys(filter).length > 0
            ? 'There is no such competition.'
            : 'The club has no league or cup yet.'
        }
      >
        {(items) => <CompetitionCards competitions={items} />}
      </Paged>
    </Page>
  );
}
