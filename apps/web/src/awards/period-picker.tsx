import { useLocation } from 'preact-iso/router';
import type { FiltersOf } from '../api/types';
import { Field } from '../widgets/field';
import type { Entered } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { Tabs } from '../widgets/tabs';

interface Props {
  period: FiltersOf<'/v1/reports/awards'>;
  /** The year on show, or the one in which the season ends. */
  year: number;
  thisYear: number;
}

export function PeriodPicker({ period, year, thisYear }: Props) {
  const { route } = useLocation();
  const last = year < thisYear ? year + 1 : year;
  const showSeason = (entered: Entered) => {
    const given = ['from', 'to', 'minGames', 'minFrames'].filter(entered.given);
    route(`/awards?${String(new URLSearchParams(given.map((name) => [name, entered.text(name)])))}`);
  };
  return (
    <>
      <Tabs
        label="Year"
        current={String(period.year)}
        tabs={[last - 2, last - 1, last].map((each) => [String(each), `/awards?year=${each}`])}
      />
      <FormButton label="Season…" title="Choose a season" action="Show the season" onSubmit={showSeason}>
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
    </>
  );
}
