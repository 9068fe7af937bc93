import { useState } from 'preact/hooks';
import { Select, Tick } from '../../widgets/field';
import { Loaded } from '../../widgets/loaded';
import { counted, positionInWords } from '../../widgets/wording';
import type { Competition } from '../competition';
import { type Standing, useStandings } from '../tables/standings';
import { type Table, isShared, titleOfTable } from './onward';
import './setup.css';

export type Qualifier = Table & Pick<Standing, 'entrantId' | 'name' | 'position'>;

interface Ticks {
  /** The best placed first. */
  ticked: Qualifier[];
  onChange: (ticked: Qualifier[]) => void;
  /** The names of those who are in already. */
  except?: string[];
}

const tablesOf = (league: Competition): Table[] => [
  { league },
  ...league.parts.map(({ name }) => ({ league, part: name })),
];

/** Entrants are ticked off one table or several. */
export function Qualifiers({ from, ...ticks }: { from: Competition[] } & Ticks) {
  const tables = from.flatMap(tablesOf);
  const [title, show] = useState<string>();
  const shown = tables.find((table) => titleOfTable(table) === title) ?? tables[0];
  if (!shown) return null;
  return (
    <>
      <Select
        label="Table"
        value={titleOfTable(shown)}
        onInput={({ currentTarget }) => show(currentTarget.value)}
      >
        {tables.map(titleOfTable).map((each) => (
          <option key={each} value={each}>
            {each}
          </option>
        ))}
      </Select>
      <Rows table={shown} {...ticks} />
    </>
  );
}

function Rows({ table, ticked, onChange, except = [] }: { table: Table } & Ticks) {
  const without = (row: Standing) => ticked.filter(({ entrantId }) => entrantId !== row.entrantId);
  const withIt = (row: Standing) =>
    [...ticked, { ...table, ...row }].sort((one, other) => one.position - other.position);
  return (
    <Loaded asked={useStandings(table.league.id, { part: table.part })}>
      {({ items }) => (
        <ul class="placings" aria-label="Who takes part">
          {items
            .filter(({ withdrawn }) => !withdrawn)
            .map((row) => (
              <li key={row.entrantId}>
                <Tick
                  label={row.name}
                  disabled={except.includes(row.name)}
                  checked={except.includes(row.name) || without(row).length < ticked.length}
                  onChange={({ currentTarget }) =>
                    onChange(currentTarget.checked ? withIt(row) : without(row))
                  }
                />
                {table.league.format === 'league' && (
                  <span class="hint">
                    {positionInWords(row.position, isShared(row, items))} · {counted(row.points, 'pt')}
                  </span>
                )}
              </li>
            ))}
        </ul>
      )}
    </Loaded>
  );
}
