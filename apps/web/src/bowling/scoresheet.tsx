import type { Game, Schemas } from '../api/types';
import { ordinal } from '../widgets/wording';
import './scoresheet.css';

const SPOKEN: Partial<Record<string, string>> = { X: 'strike', '/': 'spare', '-': 'none', F: 'foul' };

export const spoken = (mark: string) => SPOKEN[mark] ?? mark;

export function Scoresheet({ game, note }: { game: Game; note?: string }) {
  return (
    <div class="lane" style={{ '--bowlers': game.players.length }}>
      {note && <p class="board-note">{note}</p>}
      <ScoreTable game={game} />
      <p class="verdict">{verdictOn(game)}</p>
    </div>
  );
}

export function ScoreTable({
  game,
  bowlers = game.players,
  label = 'Scoresheet',
}: {
  game: Game;
  bowlers?: Game['players'];
  label?: string;
}) {
  const frames = game.players.find(({ detail }) => detail === 'rolls')?.frames ?? [];
  return (
    <table class={frames.length > 0 ? 'scoresheet' : 'scoresheet totals'} aria-label={label}>
      <thead>
        <tr>
          <th scope="col" class="bowler">
            Player
          </th>
          {frames.map((_, index) => (
            <th key={index} scope="col">
              {index + 1}
            </th>
          ))}
          <th scope="col" class="total">
            Total
          </th>
        </tr>
      </thead>
      <tbody>
        {bowlers.map((bowler) => (
          <Line key={bowler.id || bowler.name} bowler={bowler} game={game} columns={frames.length} />
        ))}
      </tbody>
    </table>
  );
}

export function verdictOn({ status, players, onLaneId, winners, result }: Game): string {
  if (status === 'void') return 'This game is void';
  const up = players.find(({ id }) => id === onLaneId);
  if (up) return `${up.name} to bowl · frame ${up.currentFrame ?? ''}, ball ${up.currentRoll ?? ''}`;
  const [first, second] = players.filter(({ withdrawn }) => !withdrawn);
  if (first && !second) return `${first.name} scores ${first.total}`;
  return winners.length === 1 ? `${result ?? ''} wins` : (result ?? '');
}

function Line({ bowler, game, columns }: { bowler: Schemas['BowlerView']; game: Game; columns: number }) {
  const isUp = bowler.id === game.onLaneId;
  return (
    <tr
      class={isUp || game.winnerIds.includes(bowler.id) ? 'lit' : bowler.withdrawn ? 'withdrawn' : undefined}
    >
      <th scope="row" class="bowler">
        <a href={bowler.id ? `/players/${bowler.id}` : undefined} style={{ '--letters': bowler.name.length }}>
          {bowler.name}
        </a>
        {bowler.position !== null && game.players.length > 1 && <small>{ordinal(bowler.position)}</small>}
        {bowler.withdrawn && <small>Left</small>}
      </th>
      {bowler.detail === 'total' && columns > 0 && (
        <td class="no-rolls" colSpan={columns}>
          Only the total is known
        </td>
      )}
      {bowler.frames.map(({ rolls, runningTotal }, index, { length }) => (
        <td key={index} class={isUp && bowler.currentFrame === index + 1 ? 'box due' : 'box'}>
          <span class="marks" aria-hidden="true">
            {marksIn(rolls, index === length - 1).map((mark, box) => (
              <span key={box} data-mark={mark}>
                {mark}
              </span>
            ))}
          </span>
          <span class="unseen">{rolls.map(({ mark }) => `${spoken(mark)}, `)}</span>
          <span class="running">{runningTotal}</span>
        </td>
      ))}
      <td class="total">{bowler.total}</td>
    </tr>
  );
}

/** A sheet has two boxes a frame and three in the last. A lone strike goes in the corner box. */
function marksIn(rolls: Schemas['RollView'][], isLast: boolean): string[] {
  const [first = '', second = '', third = ''] = rolls.map(({ mark }) => mark);
  if (isLast) return [first, second, third];
  return first === 'X' ? ['', first] : [first, second];
}
