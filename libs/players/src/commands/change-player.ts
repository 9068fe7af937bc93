import type { Stream, UnitOfWork, VersionedCommand, Work } from '@scorebook/event-store';
import { Refusal } from '@scorebook/refusal';
import { type Named, findPlayer, recordedIdsOf } from '../directory';
import { tidyName } from '../domain/name';
import { type Player, type PlayerEvent, playerAggregate } from '../domain/player';
import type { PlayerAnswerView } from '../queries/player.view';
import { viewOfPlayer } from '../queries/show-player';

/** The work of a command that changes who has which name, and answers with the player that `decide` gives. */
export function changePlayer(
  decide: (unit: UnitOfWork) => Promise<Named>,
): Work<{ playerId: string }, PlayerAnswerView> {
  return {
    async decide(unit) {
      // Names are read with SQL here, and no memo of one may outlive the change.
      await unit.flush();
      const player = await decide(unit);
      await unit.flushAndForget();
      return { playerId: player.id };
    },
    answer: async ({ playerId }, records) => ({ player: await viewOfPlayer(records, playerId) }),
  };
}

export async function streamFor(
  unit: UnitOfWork,
  player: Named,
  command: VersionedCommand,
): Promise<Stream<Player>> {
  const stream = await unit.get(playerAggregate, player.id);
  command.checkVersion(stream);
  return stream;
}

export async function appendToEachId(unit: UnitOfWork, player: Named, event: PlayerEvent): Promise<string[]> {
  const ids = await recordedIdsOf(unit, player);
  for (const stream of await unit.getAll(playerAggregate, ids)) unit.append(playerAggregate, stream, event);
  return ids;
}

export function notErased(player: Named): Named {
  if (player.erased)
    throw Refusal.impossible('player-erased', `${player.name} cannot be given a name again.`);
  return player;
}

export async function checkNameIsFree(unit: UnitOfWork, name: string, claimant?: Named): Promise<void> {
  const holder = await findPlayer(unit, name);
  if (!holder || holder.id === claimant?.id) return;
  throw Refusal.alreadyExists(
    `The name ${tidyName(name)} belongs to ${holder.name}. If this is the same person, use that player or merge the two.`,
  );
}
