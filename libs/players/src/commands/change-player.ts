import type { Stream, UnitOfWork, VersionedCommand, Work } from '@scorebook/event-store';
import { Refusal } from '@scorebook/refusal';
import { type Named, findPlayer, recordedIdsOf } from '../directory';
import { numberedName, tidyName } from '../domain/name';
import { type Player, type PlayerEvent, playerAggregate } from '../domain/player';
import type { PlayerAnswerView } from '../queries/player.view';
import { viewOfPlayer } from '../queries/show-player';

/** The work of a command that changes a player, and answers with the one that `decide` gives. */
export function changePlayer(
  decide: (unit: UnitOfWork) => Promise<Named>,
): Work<{ playerId: string }, PlayerAnswerView> {
  return {
    exclusive: true,
    decide: async (unit) => ({ playerId: (await decide(unit)).id }),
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

export async function appendTo(unit: UnitOfWork, playerId: string, event: PlayerEvent): Promise<void> {
  unit.append(playerAggregate, await unit.get(playerAggregate, playerId), event);
}

export async function appendToEachId(unit: UnitOfWork, player: Named, event: PlayerEvent): Promise<string[]> {
  const ids = await recordedIdsOf(unit, player);
  for (const id of ids) await appendTo(unit, id, event);
  return ids;
}

export function notErased(player: Named, consequence = 'be given a name again'): Named {
  if (player.erased) throw Refusal.impossible('player-erased', `${player.name} cannot ${consequence}.`);
  return player;
}

export async function checkNameIsFree(unit: UnitOfWork, name: string, claimant?: Named): Promise<void> {
  const holder = await findPlayer(unit, name);
  if (!holder || holder.id === claimant?.id) return;
  throw Refusal.alreadyExists(
    `The name ${tidyName(name)} belongs to ${holder.name}. If this is the same person, use that player or merge the two. ` +
      `If it is a namesake, use a name such as ${await namesakeOf(unit, name)}, and give each their member number as an alias.`,
  );
}

/** The first of `John Smith (2)`, `John Smith (3)` and so on that is free. */
export async function namesakeOf(unit: UnitOfWork, name: string): Promise<string> {
  for (let number = 2; ; number++) {
    const numbered = numberedName(name, number);
    if (!(await findPlayer(unit, numbered))) return numbered;
  }
}
