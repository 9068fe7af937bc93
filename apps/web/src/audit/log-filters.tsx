import { useId } from 'preact/hooks';
import { FilterField, FilterName, FilterSelect } from '../widgets/filters';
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
  return (
    <div class="fields" role="search" aria-label="Filters">
      <FilterName label="Player" name="player" list={players} />
      <FilterName label="Key" name="key" />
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
