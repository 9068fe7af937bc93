import { checkRoomIn } from '@scorebook/contests';
import type { Stream, UnitOfWork } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { Refusal, forPrograms, say } from '@scorebook/refusal';
import type { GameEvent } from '../domain/events';
import { gameAggregate } from '../domain/evolve';
import { type Game, everyoneIn } from '../domain/game';
import { type GameIdentity, isSameGame, nameOfGame } from '../domain/game-identity';
import { mostEventsIn, startGame, voidGame } from '../domain/rules';
import { keyOfNumber } from '../keys';

export function appendToGame(unit: UnitOfWork, before: Stream<Game>, event: GameEvent): Stream<Game> {
  if (event.type !== 'GameVoided') checkRoomIn(before, 'game', mostEventsIn(before.state));
  return unit.append(gameAggregate, before, event);
}

/** The games, not void, that a game of these players would be the same as. */
export async function gamesSameAs(
  unit: UnitOfWork,
  identity: GameIdentity,
  playerIds: readonly string[],
): Promise<Stream<Game>[]> {
  if (identity.number === null) return [];
  const games = await unit.find(gameAggregate, [keyOfNumber(identity)]);
  const now = await playersNow(unit, [...playerIds, ...games.flatMap(({ state }) => everyoneIn(state))]);
  const own = new Set(playerIds.map((id) => now(id).id));
  return games.filter(
    ({ state }) =>
      !state.voided && isSameGame(identity, state, () => everyoneIn(state).some((id) => own.has(now(id).id))),
  );
}

export function alreadyRecorded({ id, state }: Stream<Game>): Refusal {
  return Refusal.alreadyExists(
    say`There is already a ${nameOfGame(state)}${forPrograms(`, recorded as ${id}`)}. Choose another number, or give each game its own lane.`,
  );
}

/** A game without a number, which is never the same as another. */
export interface NewGame {
  gameId?: string;
  playedOn: string;
  lane?: string;
  playerIds: string[];
}

const unnumbered = ({ playedOn, lane }: NewGame): GameIdentity => ({
  playedOn,
  number: null,
  lane: lane ?? null,
});

export async function startGameIn(unit: UnitOfWork, game: NewGame): Promise<Stream<Game>> {
  return unit.start(
    gameAggregate,
    await unit.newId(game.gameId),
    startGame(unnumbered(game), game.playerIds),
  );
}

export async function voidGameIn(unit: UnitOfWork, gameId: string, reason: string): Promise<void> {
  const game = await unit.get(gameAggregate, gameId);
  appendToGame(unit, game, voidGame(game.state, reason));
}

/** The ids that a game has for these players, which differ from their own after a merge. */
export async function asRecordedIn(
  unit: UnitOfWork,
  game: Game,
  playerIds: readonly string[],
): Promise<string[]> {
  const now = await playersNow(unit, game.playerIds);
  const recorded = new Map(game.playerIds.map((id) => [now(id).id, id]));
  return playerIds.map((id) => recorded.get(id) ?? id);
}
