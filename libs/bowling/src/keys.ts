import { keyOfDay, keysOfPlay } from '@scorebook/contests';
import { type Card, finalScoreOf, isBowling, scoreOf } from './domain/card';
import { gameAggregate } from './domain/evolve';
import { type Game, type Version, versionsOf } from './domain/game';
import type { GameIdentity } from './domain/game-identity';

export const keyOfNight = (playedOn: string): string => keyOfDay(gameAggregate.noun, playedOn);

/** On any lane. Games without a number share one. */
export const keyOfNumber = ({ playedOn, number }: Omit<GameIdentity, 'lane'>): string =>
  `game ${playedOn} number ${String(number)}`;

/** One bowler's total is too common to tell a game by, so that takes their rolls. */
export function markOf(cards: readonly Card[]): string | undefined {
  const finished = cards.filter((card) => finalScoreOf(card) !== null);
  const [card, other] = finished;
  if (other)
    return `scores ${finished
      .map(scoreOf)
      .sort((one, other) => one - other)
      .join()}`;
  return card && card.total === undefined ? `rolls ${card.balls.map(({ pins }) => pins).join()}` : undefined;
}

/** The seats with the highest score. */
export function winnersAmong(cards: readonly Card[]): number[] {
  const scores = cards.map(finalScoreOf);
  const highest = Math.max(...scores.map((score) => score ?? -1));
  return [...scores.keys()].filter((seat) => scores[seat] === highest);
}

/** On any day, with each of these recorded ids as a winner. By their scores alone, too many games could be alike. */
export function keysOfWin(cards: readonly Card[], playerIds: readonly string[]): string[] {
  const mark = markOf(cards);
  return mark === undefined ? [] : playerIds.map((id) => `${mark} by ${id}`);
}

const keysOfResult = ({ playerIds, cards }: Version): string[] =>
  keysOfWin(
    cards,
    winnersAmong(cards).map((seat) => playerIds[seat] ?? ''),
  );

/** Each day, player, number and set of scores that it ever had, since a file may still have an old one. */
export function keysOfGame(game: Game): string[] {
  if (game.retracted) return [keyOfNight(game.playedOn)];
  const keys: string[] = [];
  for (const sheet of versionsOf(game)) {
    keys.push(...keysOfPlay(gameAggregate.noun, sheet.playedOn, sheet.playerIds), keyOfNumber(sheet));
    if (!sheet.cards.some(isBowling)) keys.push(...keysOfResult(sheet));
  }
  return keys;
}
