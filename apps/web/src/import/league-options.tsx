import { useId } from 'preact/hooks';
import type { Schemas } from '../api/types';
import { Field, Select } from '../widgets/field';
import { Form } from '../widgets/form';
import type { Options } from './attempt';
import { type Dropped, retry } from './tray';

const SHAPES: Record<NonNullable<Options['shape']>, string> = {
  rosters: 'Teams and their players',
  fixtures: 'Fixtures, played or not',
  'snooker-cards': 'Cards: matches or frames',
  'bowling-cards': "Cards: bowlers' scores",
};

export const ShapeSelect = ({ dropped, sport }: { dropped: Dropped; sport: 'snooker' | 'bowling' }) => (
  <Select
    label="Its rows are"
    value={dropped.attempt.options.shape ?? ''}
    onChange={({ currentTarget }) =>
      retry(dropped, { shape: (currentTarget.value || undefined) as Options['shape'] })
    }
  >
    <option value="">Work it out</option>
    {(['rosters', 'fixtures', `${sport}-cards`] as const).map((shape) => (
      <option key={shape} value={shape}>
        {SHAPES[shape]}
      </option>
    ))}
  </Select>
);

export const TabsRead = ({ tabs }: { tabs: Schemas['LeagueTabView'][] }) =>
  tabs.length > 0 ? (
    <ul class="hint" aria-label="How it was read">
      {tabs.map(({ name, shape }) => (
        <li key={name}>
          {name === null ? 'Read' : `“${name}” is read`} as {SHAPES[shape].toLowerCase()}.
        </li>
      ))}
    </ul>
  ) : null;

/** One file often holds many seasons and divisions. */
export function RowFilter({ dropped }: { dropped: Dropped }) {
  const list = useId();
  const cells = Object.entries(dropped.attempt.options.where ?? {});
  const keep = (kept: string[][]) =>
    retry(dropped, { where: kept.length > 0 ? (Object.fromEntries(kept) as Options['where']) : undefined });
  return (
    <details open={cells.length > 0}>
      <summary>Only one season or division</summary>
      <ul class="entries">
        {cells.map(([heading, cell]) => (
          <li key={heading}>
            <span>
              Only rows whose {heading} is {cell}
            </span>
            <button
              class="button"
              aria-label={`Any ${heading}`}
              onClick={() => keep(cells.filter(([other]) => other !== heading))}
            >
              Any
            </button>
          </li>
        ))}
      </ul>
      <Form
        key={cells.length}
        action="Read only those rows"
        onSubmit={(entered) => keep([...cells, [entered.text('heading'), entered.text('cell')]])}
      >
        <div class="fields">
          <Field label="Column" name="heading" list={list} required />
          <Field label="Has" name="cell" required />
        </div>
        <datalist id={list}>
          {dropped.reading?.columns.map(({ heading }) => heading && <option key={heading} value={heading} />)}
        </datalist>
      </Form>
    </details>
  );
}
