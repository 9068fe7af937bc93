/** The head of a table with a column for each player, after the one that labels its rows. */
export function PlayersHeading({ players }: { players: { id: string; name: string }[] }) {
  return (
    <thead>
      <tr>
        <td />
        {players.map(({ id, name }) => (
          <th key={id} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
