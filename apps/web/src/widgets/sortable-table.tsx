import type { ComponentChildren } from 'preact';
import { useFilters } from './filters';
import { figure } from './wording';

type Row = { id: string; name: string; note?: string; href?: string };

export type Column<Of> = [
  heading: string,
  value: (row: Of) => number | null,
  show?: (value: number, row: Of) => ComponentChildren,
];

interface Props<Of> {
  label: string;
  /** The table's name in the address, which keeps its order. */
  name: string;
  rows: Of[];
  columns: Column<Of>[];
  /** The heading that the rows arrive sorted by, highest first. */
  sortedBy: string;
  /** What the rows are, if not players. */
  who?: string;
}

/** Unknown figures sort last either way. */
export function SortableTable<Of extends Row>(props: Props<Of>) {
  const { label, name, rows, columns, sortedBy, who = 'Player' } = props;
  const [filters, setFilters] = useFilters();
  const order = filters[name] ?? `-${sortedBy}`;
  const [by, rising] = [order.replace(/^-/, ''), !order.startsWith('-')];
  const sortBy = (heading: string) =>
    setFilters({ [name]: (heading === by ? !rising : heading === who) ? heading : `-${heading}` });
  const valueOf = columns.find(([heading]) => heading === by)?.[1];
  const sign = rising ? 1 : -1;
  const sorted = [...rows].sort((one, other) => {
    if (!valueOf) return sign * one.name.localeCompare(other.name);
    const [first, second] = [valueOf(one), valueOf(other)];
    return first === null || second === null
      ? Number(first === null) - Number(second === null)
      : sign * (first - second);
  });
  return (
    <div class="scroller" role="group" aria-label={label} tabIndex={0}>
      <table class="figures sortable">
        <thead>
          <tr>
            {[who, ...columns.map(([heading]) => heading)].map((heading) => (
              <th
                key={heading}
                scope="col"
                aria-sort={heading === by ? (rising ? 'ascending' : 'descending') : undefined}
              >
                <button data-repeats onClick={() => sortBy(heading)}>
                  {heading}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.map((row) => (
            <tr key={row.id}>
              <th scope="row">
                <a href={row.href ?? `/players/${row.id}`}>{row.name}</a>
                {row.note && <small>{row.note}</small>}
              </th>
              {columns.map(([heading, valueIn, show = figure]) => {
                const value = valueIn(row);
                return (
                  <td key={heading} class={heading === by ? 'strong' : undefined}>
                    {value === null ? '–' : show(value, row)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
