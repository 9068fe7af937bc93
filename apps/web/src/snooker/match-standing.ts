import type { Frame, Match } from '../api/types';
import { counted } from '../widgets/wording';
import { whoWins } from './sides';

export function formatOf({ bestOf, playAll }: Match): string {
  if (bestOf === null) return 'Written result';
  return playAll ? `${counted(bestOf, 'frame')}, all played` : `Best of ${bestOf}`;
}

/** Nothing while it goes on. */
export function verdictOnMatch(match: Match): string | undefined {
  if (match.status !== 'finished') return match.status === 'void' ? 'This match is void' : undefined;
  const count = match.players
    .map(({ framesWon }) => framesWon)
    .sort((one, other) => other - one)
    .join('–');
  const winners = whoWins(match);
  return winners ? `${winners} the match ${count}` : `The match is drawn ${count}`;
}

/** The frames won up to a moment of one of them. Nothing for a frame that the match no longer holds. */
export function tallyAt({ frames, frameWinnerIds, players }: Match, shown: Frame): number[] | undefined {
  const place = frames.indexOf(shown.id);
  if (place < 0) return undefined;
  const winners = [...frameWinnerIds.slice(0, place), shown.status === 'finished' ? shown.winnerId : null];
  return players.map(({ id }) => winners.filter((winner) => winner === id).length);
}
