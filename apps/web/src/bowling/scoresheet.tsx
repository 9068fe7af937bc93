import { FRAMES } from '@bowling/scorecard';
import type { Game, Schemas } from '../api/types';
import { ordinal } from '../widgets/wording';
import './scoresheet.css';

const SPOKEN: Partial<Record<string, string>> = { X: 'strike', '/': 'spare', '-': 'none', F: 'foul' };

export const spoken = (mark: string) => SPOKEN[mark] ?? mark;

interface Props {
  game: Game;
  bowlers?: Game['players'];
}

export function Scoresheet({ game, bowlers, note }: Props & { note?: string }) {
  return (
    <div class="lane" style={{ '--bowlers': game.players.length }}>
      {note && <p class="replay-note">{note}</p>}
      <ScoreTable game={game} bowlers={bowlers} />
      <p class="verdict">{verdictOn(game)}</p>
    </div>
  );
}

interface TableProps extends Props {
  label?: string;
  /** Where there is no room for them all. */
  frames?: [first: number, last: number];
  handicapOf?: (playerId: string) => number | null | undefined;
}

export function ScoreTable({
  game,
  bowlers = game.players,
  label = 'Scoresheet',
  frames,
  handicapOf,
}: TableProps) {
  const [first, last] = frames ?? [1, FRAMES];
  const hasRolls = game.players.some(({ detail }) => detail === 'rolls');
  const columns = hasRolls ? Array.from({ length: last - first + 1 }, (_, index) => first + index) : [];
  return (
    <table class={`scoresheet${hasRolls ? (frames ? ' part' : '') : ' totals'}`} aria-label={label}>
      <thead>
        <tr>
          <th scope="col" class="bowler">
            Player
          </th>
          {columns.map((frame) => (
            <th key={frame} scope="col">
              {frame}
            </th>
          ))}
          <th scope="col" class="total">
            Total
          </th>
        </tr>
      </thead>
      <tbody>
        {bowlers.map((bowler) => (
          <Line
            key={bowler.id || bowler.name}
            bowler={bowler}
            game={game}
            columns={columns}
            handicap={handicapOf?.(bowler.id)}
          />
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

interface LineProps {
  bowler: Schemas['BowlerView'];
  game: Game;
  columns: number[];
  handicap?: number | null;
}

function Line({ bowler, game, columns, handicap }: LineProps) {
  // One who is not yet in the record has no id, or their name for one.
  const hasPage = bowler.id && bowler.id !== bowler.name;
  const isUp = bowler.id === game.onLaneId;
  return (
    <tr
      class={isUp || game.winnerIds.includes(bowler.id) ? 'lit' : bowler.withdrawn ? 'withdrawn' : undefined}
    >
      <th scope="row" class="bowler">
        <a href={hasPage ? `/players/${bowler.id}` : undefined} style={{ '--letters': bowler.name.length }}>
          {bowler.name}
        </a>
        {Boolean(handicap) && (
          <small class="handicap">
            <span class="unseen">handicap </span>+{handicap}
          </small>
        )}
        {bowler.position !== null && game.players.length > 1 && <small>{ordinal(bowler.position)}</small>}
        {bowler.withdrawn && <small>Left</small>}
      </th>
      {bowler.detail === 'total' && columns.length > 0 && (
        <td class="no-rolls" colSpan={columns.length}>
          Only the total is known
        </td>
      )}
      {bowler.frames.map(
        ({ rolls, runningTotal }, index) =>
          columns.includes(index + 1) && (
            <td key={index} class={isUp && bowler.currentFrame === index + 1 ? 'box due' : 'box'}>
              <span class="marks" aria-hidden="true">
                {marksIn(rolls, index + 1 === FRAMES).map((mark, box) => (
                  <span key={box} data-mark={mark}>
                    {mark}
                  </span>
                ))}
              </span>
              <span class="unseen">{rolls.map(({ mark }) => `${spoken(mark)}, `)}</span>
              <span class="running">{runningTotal}</span>
            </td>
          ),
      )}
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
