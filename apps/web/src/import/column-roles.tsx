import type { Reading, SheetKind } from './attempt';
import { columnsIn } from './layouts';
import { type Dropped, retry } from './tray';

const numbered = (role: string, name: string, most: number) =>
  Object.fromEntries(
    Array.from({ length: most }, (_, index) => [`${role}${index + 1}`, `${name} ${index + 1}`]),
  );

const ROLES: Record<SheetKind, Record<string, string>> = {
  results: {
    date: 'Date',
    player1: 'Player 1',
    player2: 'Player 2',
    frames: 'Frame scores',
    count: 'Result, like 3-1',
    score1: "Player 1's score",
    score2: "Player 2's score",
    winner: 'Winner',
    break: 'Breaks',
    breakBy: 'Break made by',
    break1: "Player 1's breaks",
    break2: "Player 2's breaks",
  },
  scores: {
    date: 'Date',
    player: 'Bowler',
    lane: 'Lane',
    number: 'Game number',
    score: 'Score',
    series: 'Series total',
    ...numbered('game', 'Game', 12),
    ...numbered('frame', 'Frame', 10),
    ...numbered('roll', 'Roll', 21),
  },
};

/** Several columns may have one of these. Any other role moves to the column that is given it. */
const SHARED = /^(ignore|frames|break[12]?|player|frame\d+|roll\d+)$/;

/** A sheet's first rows, under a menu for each column's role. */
export function ColumnRoles({
  dropped,
  kind,
  reading,
}: {
  dropped: Dropped;
  kind: SheetKind;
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
                  {Object.entries({ ignore: 'Not read', ...ROLES[kind] }).map(([each, words]) => (
                    <option key={each} value={each}>
                      {words}
                    </option>
                  ))}
                  {role !== 'ignore' && !(role in ROLES[kind]) && <option>{role}</option>}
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
