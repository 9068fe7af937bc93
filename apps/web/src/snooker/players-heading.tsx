import { type Side, nameOfSide } from './sides';

/** The head of a table with a column for each player, after the one that labels its rows. */
export function PlayersHeading({ players }: { players: Side[] }) {
  return (
    <thead>
      <tr>
        <td />
        {players.map((side) => (
          <th key={side.id} scope="col">
            {nameOfSide(side)}
          </th>
        ))}
      </tr>
    </thead>
  );
}
