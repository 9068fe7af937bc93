import { useLocation } from 'preact-iso/router';
import type { ParametersOf } from '../api/types';
import { DialogButton } from '../widgets/dialog';
import { Field } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { Tabs } from '../widgets/tabs';

interface Props {
  period: ParametersOf<'/v1/reports/awards'>;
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
      <DialogButton label="Season…" title="Choose a season">
        {(close) => (
          <Form action="Show the season" onSubmit={showSeason} onDone={close}>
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
          </Form>
        )}
      </DialogButton>
    </>
  );
}
