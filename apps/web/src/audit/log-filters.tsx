import { useId } from 'preact/hooks';
import { Field } from '../widgets/field';
import { FilterField, FilterSelect, useFilters } from '../widgets/filters';
import { PlayerOptions } from '../widgets/player-field';
import { capitalised } from '../widgets/wording';

export const LOG_FILTERS = [
  'stream',
  'contest',
  'player',
  'key',
  'kind',
  'corrections',
  'from',
  'to',
] as const;

const KINDS = ['frame', 'match', 'game', 'player', 'season', 'award', 'competition', 'fixture'];

export function LogFilters() {
  const players = useId();
  const [filters, setFilters] = useFilters();
  // Half a name is nobody's, so these two wait until it is finished.
  const whenFinished = (name: string) => ({
    defaultValue: filters[name],
    onChange: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      setFilters({ [name]: currentTarget.value, pages: undefined }),
  });
  return (
    <div class="fields" role="search" aria-label="Filters">
      <Field
        key={`player ${filters.player ?? ''}`}
        label="Player"
        list={players}
        {...whenFinished('player')}
      />
      <Field key={`key ${filters.key ?? ''}`} label="Key" {...whenFinished('key')} />
      <FilterSelect label="Kind" name="kind">
        <option value="">Any</option>
        {KINDS.map((kind) => (
          <option key={kind} value={kind}>
            {capitalised(kind)}
          </option>
        ))}
      </FilterSelect>
      <FilterSelect label="Show" name="corrections">
        <option value="">Everything</option>
        <option value="true">Corrections</option>
      </FilterSelect>
      <FilterField label="From" name="from" type="date" />
      <FilterField label="To" name="to" type="date" />
      <PlayerOptions id={players} most={500} />
    </div>
  );
}
