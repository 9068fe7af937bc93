export const ColumnHeadings = ({ names }: { names: string[] }) => (
  <thead>
    <tr>
      {names.map((name, index) =>
        name ? (
          <th key={index} scope="col">
            {name}
          </th>
        ) : (
          <td key={index} />
        ),
      )}
    </tr>
  </thead>
);
