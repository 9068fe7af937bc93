import type { Reading } from './attempt';
import { columnsIn } from './layouts';
import { type Dropped, retry } from './tray';

/** Several columns may have one of these. Any other role moves to the column that is given it. */
const SHARED = /^(ignore|frames|break[12]?|player|frame\d+|roll\d+)$/;

/** A sheet's first rows, under a menu for each column's role. */
export function ColumnRoles({
  dropped,
  roles,
  reading,
}: {
  dropped: Dropped;
  roles: Record<string, string>;
  reading: Reading;
}) {
  const { rows } = reading.preview;
  const given = dropped.attempt.options.columns ?? {};
  const columns = columnsIn(reading).map(({ heading, letter, name, role }) => ({
    heading: heading || `Column ${letter}`,
    name,
    role: given[name] ?? role,
  }));
  const give = (name: string, role: string) => {
    const others = Object.entries(given).filter(([, other]) => other !== role || SHARED.test(role));
    retry(dropped, { columns: { ...Object.fromEntries(others), [name]: role } });
  };
  return (
    <div class="scroller" role="group" aria-label="First rows" tabIndex={0}>
      <table class="column-roles">
        <thead>
          <tr>
            {columns.map(({ heading, name, role }, index) => (
              <td key={index} class={role === 'ignore' ? 'ignored' : undefined}>
                <select
                  aria-label={`Role of ${heading}`}
                  value={role}
                  onChange={({ currentTarget }) => give(name, currentTarget.value)}
                >
                  {Object.entries({ ignore: 'Not read', ...roles }).map(([each, words]) => (
                    <option key={each} value={each}>
                      {words}
                    </option>
                  ))}
                  {role !== 'ignore' && !(role in roles) && <option>{role}</option>}
                </select>
              </td>
            ))}
          </tr>
          <tr>
            {columns.map(({ heading }, index) => (
              <th key={index} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells, row) => (
            <tr key={row}>
              {cells.map((cell, index) => (
                <td key={index} class={columns[index]?.role === 'ignore' ? 'ignored' : undefined}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
