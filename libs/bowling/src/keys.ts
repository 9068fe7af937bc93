import { keyOfDay, keysOfPlay } from '@scorebook/contests';
import { type Card, finalScoreOf, isBowling } from './domain/card';
import { gameAggregate } from './domain/evolve';
import { type Game, type Version, versionsOf } from './domain/game';
import type { GameIdentity } from './domain/game-identity';

export const keyOfNight = (playedOn: string): string => keyOfDay(gameAggregate.noun, playedOn);

/** On any lane. Games without a number share one. */
export const keyOfNumber = ({ playedOn, number }: Omit<GameIdentity, 'lane'>): string =>
  `game ${playedOn} number ${String(number)}`;

/** One bowler's total is too common to tell a game by, so that takes their rolls. */
export function marksOfScores(
  scores: readonly (number | null)[],
  cardAt: (seat: number) => Card | undefined,
): string[] {
  const finals = scores.filter((score) => score !== null);
  if (finals.length > 1) return [`scores ${finals.sort((one, other) => one - other).join()}`];
  const card = cardAt(scores.findIndex((score) => score !== null));
  return card && card.total === undefined ? [`rolls ${card.balls.map(({ pins }) => pins).join()}`] : [];
}

/** The seats with the highest score. */
export function winnersAmong(scores: readonly (number | null)[]): number[] {
  const highest = Math.max(...scores.map((score) => score ?? -1));
  return scores.flatMap((score, seat) => (score === highest ? seat : []));
}

/** On any day, with each of these recorded ids as a winner. By their scores alone, too many games could be alike. */
export const keysOfWin = (marks: readonly string[], playerIds: readonly string[]): string[] =>
  marks.flatMap((mark) => playerIds.map((id) => `${mark} by ${id}`));

function keysOfResult({ playerIds, cards }: Version): string[] {
  const scores = cards.map(finalScoreOf);
  const winnerIds = winnersAmong(scores).flatMap((seat) => playerIds[seat] ?? []);
  return keysOfWin(
    marksOfScores(scores, (seat) => cards[seat]),
    winnerIds,
  );
}

/** Each day, player, number and set of scores that it ever had, since a file may still have an old one. */
export const keysOfGame = (game: Game): string[] =>
  game.retracted
    ? [keyOfNight(game.playedOn)]
    : versionsOf(game).flatMap((sheet) => [
        ...keysOfPlay(gameAggregate.noun, sheet.playedOn, sheet.playerIds),
        keyOfNumber(sheet),
        ...(sheet.cards.some(isBowling) ? [] : keysOfResult(sheet)),
      ]);
