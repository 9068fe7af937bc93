import { useLocation } from 'preact-iso/router';
import type { FiltersOf } from '../api/types';
import { SeasonSelect } from '../seasons/season-select';
import { Field } from '../widgets/field';
import { useFilters } from '../widgets/filters';
import type { Entered } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { Tabs } from '../widgets/tabs';
import { GroupSelect } from './group-select';

interface Props {
  period: FiltersOf<'/v1/reports/awards'>;
  /** The year on show, or the one in which the season ends. */
  year: number;
  thisYear: number;
}

export function PeriodPicker({ period, year, thisYear }: Props) {
  const { route } = useLocation();
  /** Another period, for the same group. */
  const addressOf = (query: Record<string, string>) =>
    `/awards?${String(new URLSearchParams({ ...query, ...(period.group && { group: period.group }) }))}`;
  const [, setFilters] = useFilters();
  const last = year < thisYear ? year + 1 : year;
  const showDates = (entered: Entered) => {
    const given = ['from', 'to', 'minGames', 'minFrames'].filter(entered.given);
    route(addressOf(Object.fromEntries(given.map((name) => [name, entered.text(name)]))));
  };
  return (
    <div class="menus unprinted">
      <Tabs
        label="Year"
        current={String(period.year)}
        tabs={[last - 2, last - 1, last].map((each) => [String(each), addressOf({ year: String(each) })])}
      />
      <FormButton label="Dates…" title="Choose the dates" action="Show these dates" onSubmit={showDates}>
        <div class="fields">
          <Field
            label="First day"
            name="from"
            type="date"
            defaultValue={period.from ?? `${year}-01-01`}
            required
          />
          <Field
            label="Last day"
            name="to"
            type="date"
            defaultValue={period.to ?? `${year}-12-31`}
            required
          />
        </div>
        <div class="fields">
          <Field
            label="Games to qualify"
            name="minGames"
            type="number"
            min={0}
            defaultValue={period.minGames?.toString()}
          />
          <Field
            label="Frames to qualify"
            name="minFrames"
            type="number"
            min={0}
            defaultValue={period.minFrames?.toString()}
          />
        </div>
        <p class="hint">Leave those two empty, and Scorebook sets them by how much was played.</p>
      </FormButton>
      <SeasonSelect
        none="Any"
        value={period.season ?? ''}
        onInput={({ currentTarget: { value: season } }) =>
          route(addressOf(season ? { season } : { year: String(year) }))
        }
      />
      <GroupSelect
        value={period.group ?? ''}
        onInput={(event) => setFilters({ group: event.currentTarget.value })}
      />
    </div>
  );
}
