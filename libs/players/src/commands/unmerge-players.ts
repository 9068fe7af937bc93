import { CommandHandler } from '@nestjs/cqrs';
import {
  type AboutCommand,
  Handler,
  type Records,
  type Stream,
  type UnitOfWork,
  VersionedCommand,
  type Work,
  shareMentions,
} from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';
import { Refusal, type Warning, forPrograms, say } from '@scorebook/refusal';
import { type Named, getPlayer, isId } from '../directory';
import { type Player, membershipsLost, playerAggregate } from '../domain/player';
import { familyOf } from '../look-up';
import { namesOf, removeName, spellingsOf, storeName } from '../names';
import { countPlay, playInWords } from '../queries/play-count';
import { type PlayCountView, UnmergeAnswerView } from '../queries/player.view';
import { viewOfPlayer } from '../queries/show-player';
import { appendTo, namesakeOf, notErased, streamFor } from './change-player';
import { playerReference } from './fields';

export class UnmergePlayers extends VersionedCommand<UnmergePlayers, UnmergeAnswerView> {
  static readonly about: AboutCommand = {
    summary: 'Part a merged player from the survivor, with the names, groups and results that they had',
    role: 'admin',
    answer: UnmergeAnswerView,
    example: { player: 'Wil', reason: 'Two people after all' },
  };

  @Field(playerReference, "The merged player's old name or id. expectedVersion is the survivor's.")
  player!: string;

  @Field(kinds.reason, 'Why they are parted.')
  reason!: string;
}

interface Parting {
  playerId: string;
  survivorId: string;
  playedSince: PlayCountView;
  /** Those who had no name left. */
  renamed: string[];
}

@CommandHandler(UnmergePlayers)
export class UnmergePlayersHandler extends Handler {
  prepare(command: UnmergePlayers): Work<Parting, UnmergeAnswerView> {
    return {
      exclusive: true,
      decide: (unit) => unmerge(unit, command),
      answer: showParting,
    };
  }
}

async function unmerge(unit: UnitOfWork, command: UnmergePlayers): Promise<Parting> {
  const { reason } = command;
  const survivor = notErased(await getPlayer(unit, command.player), 'be unmerged');
  await streamFor(unit, survivor, command);
  const family = await familyOf(unit, survivor.id);
  const { id: playerId, state } = await mergedPlayer(unit, command.player, survivor, family);
  const leavers = await familyOf(unit, playerId);
  const going = leavers.map(({ id }) => id);
  const staying = family.map(({ id }) => id).filter((id) => !going.includes(id));
  const playedSince = await countPlay(
    unit,
    state.merges.map(({ into, position }) => [into, position]),
  );

  for (const { id, state: leaver } of leavers) {
    const into = id === playerId ? null : playerId;
    await appendTo(unit, id, { type: 'PlayerUnmerged', data: { from: survivor.id, into, reason } });
    for (const data of membershipsLost(leaver, into))
      await appendTo(unit, id, { type: 'PlayerJoinedGroup', data });
  }
  const absorbers = family.filter((each) => each.state.absorbed.includes(playerId)).map(({ id }) => id);
  for (const id of new Set([...absorbers, survivor.id]))
    await appendTo(unit, id, { type: 'PlayerReleased', data: { playerId, reason } });

  await giveNamesBack(unit, going, staying);
  const renamed = await nameTheNameless(unit, [playerId, survivor.id], survivor.name);
  // A request that named one of them while they were merged has to be found when either is erased.
  await shareMentions(unit.sql, staying, playerId);
  unit.mentioned.add(playerId);
  return { playerId, survivorId: survivor.id, playedSince, renamed };
}

/** The id that the reference stood for before its merge. Of several that have a name, the first to be merged had it first. */
async function mergedPlayer(unit: UnitOfWork, reference: string, survivor: Named, family: Stream<Player>[]) {
  const ids = isId(reference)
    ? [reference.trim().toLowerCase()]
    : (await spellingsOf(unit, reference)).map((spelling) => spelling.player_id);
  const merged = family.slice(1);
  const meant = merged.findLast(({ id }) => ids.includes(id));
  if (meant) return meant;
  const oldIds = merged.map(({ id }) => id).join(', ');
  throw Refusal.impossible(
    'not-merged',
    merged.length === 0
      ? `Nobody was merged with ${survivor.name}.`
      : say`${survivor.name} is the player who stayed.${forPrograms(` Give the old name or id of the one to part from them: ${oldIds}.`, ' Choose the one to part from them.')}`,
  );
}

/** The survivor may since have been renamed to one of the other's names. */
async function giveNamesBack(unit: UnitOfWork, going: string[], staying: string[]): Promise<void> {
  const leaving = new Set((await namesOf(unit, going)).map(({ folded }) => folded));
  for (const name of await namesOf(unit, staying)) if (leaving.has(name.folded)) await removeName(unit, name);
}

/** A name that was removed is destroyed, so whoever has none left becomes a namesake of the other. */
async function nameTheNameless(unit: UnitOfWork, ids: string[], other: string): Promise<string[]> {
  const nameless = (await unit.getAll(playerAggregate, ids)).filter(({ state }) => !state.nameDigests.length);
  for (const { id } of nameless) {
    const { digest } = storeName(unit, id, await namesakeOf(unit, other));
    await appendTo(unit, id, { type: 'PlayerRenamed', data: { nameDigest: digest } });
  }
  return nameless.map(({ id }) => id);
}

async function showParting({ playerId, survivorId, playedSince, renamed }: Parting, records: Records) {
  const [player, survivor] = [await viewOfPlayer(records, playerId), await viewOfPlayer(records, survivorId)];
  const warnings: Warning[] = [player, survivor]
    .filter(({ id }) => renamed.includes(id))
    .map(({ name }) => ({
      code: 'name-given',
      message: `One of the two had no name left, and is shown as ${name} until you rename them.`,
    }));
  const played = playInWords(playedSince);
  if (played) {
    warnings.unshift({
      code: 'played-since-merge',
      message: `Play recorded since the merge stays with ${survivor.name}: ${played}. Amend any that was ${player.name}'s.`,
    });
  }
  return { player, survivor, playedSince, warnings };
}
