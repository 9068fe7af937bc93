import type { Frame, Game, Match } from '../api/types';
import { nameOfGame } from '../bowling/name-of-game';
import { nameOfSide } from '../snooker/sides';
import { StatusBadge } from '../widgets/status-badge';
import { capitalised, day } from '../widgets/wording';
import './results.css';

/** A frame, match or game, as much of it as a list shows. */
export interface Result {
  href: string;
  sport: 'snooker' | 'bowling';
  kind: string;
  playedOn: string;
  status: string;
  lines: { name: string; score: number; isLit: boolean }[];
}

export const resultOfFrame = ({ id, playedOn, status, players, winnerId, atTableId }: Frame): Result => ({
  href: `/frames/${id}`,
  sport: 'snooker',
  kind: 'Frame',
  playedOn,
  status,
  lines: players.map((side) => ({
    name: nameOfSide(side),
    score: side.score,
    isLit: side.id === (winnerId ?? atTableId),
  })),
});

export const resultOfMatch = ({ id, playedOn, status, players, winnerId }: Match): Result => ({
  href: `/matches/${id}`,
  sport: 'snooker',
  kind: 'Match',
  playedOn,
  status,
  lines: players.map((side) => ({
    name: nameOfSide(side),
    score: side.framesWon,
    isLit: side.id === winnerId,
  })),
});

export const resultOfGame = ({
  id,
  playedOn,
  status,
  number,
  lane,
  players,
  winnerIds,
  onLaneId,
}: Game): Result => ({
  href: `/games/${id}`,
  sport: 'bowling',
  kind: capitalised(nameOfGame({ number, lane })),
  playedOn,
  status,
  lines: [...players]
    .sort(
      (one, other) =>
        Number(one.withdrawn) - Number(other.withdrawn) || (one.position ?? 0) - (other.position ?? 0),
    )
    .map(({ id, name, total, withdrawn }) => ({
      name: withdrawn ? `${name} (left)` : name,
      score: total,
      isLit: winnerIds.includes(id) || id === onLaneId,
    })),
});

const MOST_LINES = 6;

/** A plain list marks only winners, since whoever is to play would be taken for one. */
export function Results({ results, bold }: { results: Result[]; bold?: boolean }) {
  return (
    <ul class={bold ? 'results bold' : 'results'}>
      {results.map(({ href, sport, kind, playedOn, status, lines }) => (
        <li key={href}>
          <a class={`result ${sport}`} href={href}>
            <span class="result-head">
              <span>{bold ? `${sport} ${kind}` : kind}</span>
              <StatusBadge status={status} />
              <time dateTime={playedOn}>{day(playedOn)}</time>
            </span>
            {lines.slice(0, MOST_LINES).map(({ name, score, isLit }, index) => (
              <span
                key={index}
                class={isLit && (bold || status !== 'in-progress') ? 'result-line lit' : 'result-line'}
              >
                <span>{name}</span> <span>{score}</span>
              </span>
            ))}
            {lines.length > MOST_LINES && (
              <span class="result-line">and {lines.length - MOST_LINES} more</span>
            )}
          </a>
        </li>
      ))}
    </ul>
  );
}
