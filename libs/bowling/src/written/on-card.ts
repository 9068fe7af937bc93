// A recorded game that a card speaks of.

import type { Records, Stream, UnitOfWork } from '@scorebook/event-store';
import { finalScoreOf } from '../domain/card';
import { gameAggregate } from '../domain/evolve';
import { type Game, cardAt } from '../domain/game';
import { lineInWords } from './notes';
import { RecordedGame } from './recorded-game';

/** Whether the game had just these scores, by each bowler's present id, before it was amended or voided. */
export async function gameOnceHad(
  records: Records,
  stream: Stream<Game>,
  scores: ReadonlyMap<string, number>,
): Promise<boolean> {
  if (!stream.state.voided && !stream.state.earlier.some(({ became }) => became)) return false;
  const [game] = await RecordedGame.of(records, [stream]);
  return (game?.versions ?? []).some(
    (version) =>
      version.cards.filter(({ withdrawn }) => !withdrawn).length === scores.size &&
      [...scores].every(([playerId, score]) => {
        const card = game?.cardOn(version, playerId);
        return card && finalScoreOf(card) === score;
      }),
  );
}

/** Voids it as if it had never been recorded, in a way that undoing the import takes back. */
export async function retractGame(
  unit: UnitOfWork,
  id: string,
  reason: string,
  importId: string,
): Promise<void> {
  const game = await unit.get(gameAggregate, id);
  unit.append(gameAggregate, game, { type: 'GameVoided', data: { reason, retracted: true, importId } });
}

export async function gameInWords(records: Records, id: string): Promise<string> {
  const [game] = await RecordedGame.of(records, [await records.get(gameAggregate, id)]);
  return game?.bowlers.map(({ name }, seat) => lineInWords(name, cardAt(game.state, seat))).join(', ') ?? '';
}
