import { Injectable } from '@nestjs/common';
import {
  type Handler,
  type Ledger,
  type Stream,
  type VersionedCommand,
  type Work,
  blankDigests,
} from '@scorebook/event-store';
import { Refusal } from '@scorebook/refusal';
import { type Named, findPlayer, getPlayer, recordedIdsOf } from '../directory';
import { tidyName } from '../domain/name';
import { type Player, type PlayerEvent, playerAggregate } from '../domain/player';
import { NAMES, storeName } from '../names';
import { viewsOfPlayers } from '../queries/player-list';
import { checkNotPlaceholder, register } from './enrolment';
import { type ErasePlayer, MergePlayers, RegisterPlayer, RenamePlayer } from './player.commands';

type PlayerCommand = RegisterPlayer | RenamePlayer | MergePlayers | ErasePlayer;

@Injectable()
export class PlayerHandler implements Handler {
  execute(command: PlayerCommand): Work<{ playerId: string }> {
    return {
      alone: true,
      async decide(ledger) {
        // Names are read from the tables here, and no memo of one may outlive the change.
        await ledger.flush();
        const player = await decide(ledger, command);
        await ledger.flush();
        return { playerId: player.id };
      },
      async answer({ playerId }, records) {
        const [player] = await viewsOfPlayers(records, [playerId]);
        return command instanceof RegisterPlayer ? { player, newPlayers: [player?.name] } : { player };
      },
    };
  }
}

function decide(ledger: Ledger, command: PlayerCommand): Promise<Named> {
  if (command instanceof RegisterPlayer) return registerNew(ledger, command);
  if (command instanceof RenamePlayer) return rename(ledger, command);
  return command instanceof MergePlayers ? merge(ledger, command) : erase(ledger, command);
}

async function registerNew(ledger: Ledger, { playerId, name }: RegisterPlayer): Promise<Named> {
  await checkNameIsFree(ledger, name);
  return register(ledger, await ledger.newId(playerId), name);
}

async function rename(ledger: Ledger, command: RenamePlayer): Promise<Named> {
  const player = notErased(await getPlayer(ledger, command.player));
  const stream = await streamFor(ledger, player, command);
  checkNotPlaceholder(command.name);
  await checkNameIsFree(ledger, command.name, player);
  if (tidyName(command.name) !== player.name) {
    const { digest } = storeName(ledger, player.id, command.name);
    ledger.append(playerAggregate, stream, { type: 'PlayerRenamed', data: { nameDigest: digest } });
  }
  return player;
}

async function merge(ledger: Ledger, command: MergePlayers): Promise<Named> {
  const from = notErased(await getPlayer(ledger, command.from));
  const into = notErased(await getPlayer(ledger, command.into));
  const survivor = await streamFor(ledger, into, command);
  if (from.id === into.id) throw Refusal.impossible('same-player', `Both are already ${into.name}.`);
  await checkNeverMet(ledger, from, into);
  await appendToEachId(ledger, from, { type: 'PlayerMerged', data: { into: into.id } });
  ledger.append(playerAggregate, survivor, { type: 'PlayerAbsorbed', data: { from: from.id } });
  return into;
}

async function erase(ledger: Ledger, command: ErasePlayer): Promise<Named> {
  const player = await getPlayer(ledger, command.player);
  await streamFor(ledger, player, command);
  if (player.erased) return player;
  const { rows } = await ledger.sql.query<{ last: number | null }>(
    'SELECT max(erased_number) AS last FROM projection.players',
  );
  const ids = await appendToEachId(ledger, player, {
    type: 'PlayerErased',
    data: { number: (rows[0]?.last ?? 0) + 1 },
  });
  await ledger.sql.query(`DELETE FROM ${NAMES} WHERE player_id = ANY ($1)`, [ids]);
  await blankDigests(ledger.sql, ids);
  ledger.mentionsErasedName = true;
  return player;
}

async function streamFor(ledger: Ledger, player: Named, command: VersionedCommand): Promise<Stream<Player>> {
  const stream = await ledger.get(playerAggregate, player.id);
  command.checkVersion(stream);
  return stream;
}

async function appendToEachId(ledger: Ledger, player: Named, event: PlayerEvent): Promise<string[]> {
  const ids = await recordedIdsOf(ledger, player);
  for (const stream of await ledger.getAll(playerAggregate, ids))
    ledger.append(playerAggregate, stream, event);
  return ids;
}

function notErased(player: Named): Named {
  if (player.erased)
    throw Refusal.impossible('player-erased', `${player.name} cannot be given a name again.`);
  return player;
}

async function checkNameIsFree(ledger: Ledger, name: string, claimant?: Named): Promise<void> {
  const holder = await findPlayer(ledger, name);
  if (!holder || holder.id === claimant?.id) return;
  throw Refusal.alreadyExists(
    `The name ${tidyName(name)} belongs to ${holder.name}. If this is the same person, use that player or merge the two.`,
  );
}

async function checkNeverMet(ledger: Ledger, one: Named, other: Named): Promise<void> {
  const { rows } = await ledger.sql.query<{ id: string; kind: string; played_on: string }>(
    `SELECT id, kind, played_on FROM projection.contests WHERE id IN (
       SELECT contest_id FROM projection.appearances WHERE player_id = ANY ($1)
       INTERSECT SELECT contest_id FROM projection.appearances WHERE player_id = ANY ($2)) LIMIT 1`,
    [await recordedIdsOf(ledger, one), await recordedIdsOf(ledger, other)],
  );
  for (const { id, kind, played_on } of rows) {
    throw Refusal.impossible(
      'players-met',
      `${one.name} and ${other.name} are two people: they met on ${played_on}, in ${kind} ${id}.`,
    );
  }
}
