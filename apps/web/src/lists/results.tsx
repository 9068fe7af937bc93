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
  correctedAt: string | null;
  lines: { name: string; score: number; isLit: boolean }[];
}

const headOf = (list: string, { id, playedOn, status, correctedAt }: Frame | Match | Game) => ({
  href: `/${list}/${id}`,
  playedOn,
  status,
  correctedAt,
});

export const resultOfFrame = (frame: Frame): Result => ({
  ...headOf('frames', frame),
  sport: 'snooker',
  kind: 'Frame',
  lines: frame.players.map((side) => ({
    name: nameOfSide(side),
    score: side.score,
    isLit: side.id === (frame.winnerId ?? frame.atTableId),
  })),
});

export const resultOfMatch = (match: Match): Result => ({
  ...headOf('matches', match),
  sport: 'snooker',
  kind: 'Match',
  lines: match.players.map((side) => ({
    name: nameOfSide(side),
    score: side.framesWon,
    isLit: side.id === match.winnerId,
  })),
});

export const resultOfGame = (game: Game): Result => ({
  ...headOf('games', game),
  sport: 'bowling',
  kind: capitalised(nameOfGame(game)),
  lines: game.players
    .toSorted(
      (one, other) =>
        Number(one.withdrawn) - Number(other.withdrawn) || (one.position ?? 0) - (other.position ?? 0),
    )
    .map(({ id, name, total, withdrawn }) => ({
      name: withdrawn ? `${name} (left)` : name,
      score: total,
      isLit: game.winnerIds.includes(id) || id === game.onLaneId,
    })),
});

const MOST_LINES = 6;

/** A plain list marks only winners, since whoever is to play would be taken for one. */
export function Results({ results, bold }: { results: Result[]; bold?: boolean }) {
  return (
    <ul class={bold ? 'results bold' : 'results'}>
      {results.map(({ href, sport, kind, playedOn, status, correctedAt, lines }) => (
        <li key={href}>
          <a class={`result ${sport}`} href={href}>
            <span class="result-head">
              <span>{bold ? `${sport} ${kind}` : kind}</span>
              <StatusBadge status={status === 'finished' && correctedAt ? 'corrected' : status} />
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
