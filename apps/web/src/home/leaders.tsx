import { Card } from '../widgets/card';

interface Props {
  title: string;
  measure: string;
  leaders: { id: string; name: string; value: string; note: string }[];
}

export function Leaders({ title, measure, leaders }: Props) {
  return (
    <Card title={title} aside={<span class="hint">{measure}</span>}>
      {leaders.length === 0 ? (
        <p class="empty">Nobody has a result this year.</p>
      ) : (
        <ol class="leaders">
          {leaders.slice(0, 5).map(({ id, name, value, note }) => (
            <li key={id}>
              <span class="place">{leaders.findIndex((leader) => leader.value === value) + 1}</span>
              <a href={`/players/${id}`}>{name}</a>
              <span class="hint">{note}</span>
              <strong>{value}</strong>
            </li>
          ))}
        </ol>
      )}
    </Card>
  );
}
