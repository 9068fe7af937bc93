import { type Side, pairOf } from './sides';
import './scoreboard.css';

interface Props {
  side: Side;
  score: number;
  /** Lights the side. */
  standing: string;
  /** In doubles, which partner is at the table. */
  strikerId?: string | null;
}

export function BoardSide({ side, score, standing, strikerId }: Props) {
  return (
    <div class={`side${standing && ' lit'}${side.partner ? ' pair' : ''}`}>
      {pairOf(side).map(({ id, name }) => (
        <a
          key={id}
          class="name"
          href={`/players/${id}`}
          style={{ '--letters': name.length }}
          aria-current={side.partner && id === strikerId ? 'true' : undefined}
        >
          {name}
        </a>
      ))}
      <span class="score">{score}</span>
      <span class="standing">{standing}</span>
    </div>
  );
}
