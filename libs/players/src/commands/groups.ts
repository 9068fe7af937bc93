import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type Stream, type UnitOfWork, type Work } from '@scorebook/event-store';
import { Field, OptionalField, checkDaysInOrder, kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { type Named, getPlayer } from '../directory';
import { foldName, tidyName } from '../domain/name';
import { type Player, membershipOf, playerAggregate } from '../domain/player';
import { familyOf } from '../look-up';
import { PlayerAnswerView } from '../queries/player.view';
import { changePlayer, notErased, streamFor } from './change-player';
import { groupName } from './fields';
import { PlayerCommand } from './player.command';

export class AddToGroup extends PlayerCommand<AddToGroup> {
  static readonly about: AboutCommand = {
    summary: 'Put a player in a group, or change their dates in it',
    role: 'admin',
    answer: PlayerAnswerView,
    example: { player: 'Ann Archer', group: 'Juniors', to: '2025-08-31' },
  };

  @Field(groupName, 'Such as juniors or women. Groups match like names.')
  group!: string;

  @OptionalField(kinds.bound, 'Their first day in it.')
  from?: string;

  @OptionalField(kinds.bound, 'Their last day in it.')
  to?: string;
}

@CommandHandler(AddToGroup)
export class AddToGroupHandler extends Handler {
  prepare(command: AddToGroup): Work<object, PlayerAnswerView> {
    return changePlayer((unit) => join(unit, command));
  }
}

async function join(unit: UnitOfWork, command: AddToGroup): Promise<Named> {
  const { from = null, to = null } = command;
  if (from && to) checkDaysInOrder(from, to);
  const player = notErased(await getPlayer(unit, command.player), 'be in a group');
  const stream = await streamFor(unit, player, command);
  const group = await spellingOfGroup(unit, command.group);
  // These dates also replace any that came with a merge.
  leave(unit, (await familyOf(unit, player.id)).slice(1), group);
  const before = membershipOf(stream.state, group);
  if (before?.from !== from || before.to !== to)
    unit.append(playerAggregate, stream, { type: 'PlayerJoinedGroup', data: { group, from, to } });
  return player;
}

/** A group keeps its first spelling. Nothing but that rests on the table. */
async function spellingOfGroup({ sql }: UnitOfWork, given: string): Promise<string> {
  const text = 'SELECT name FROM projection.player_groups WHERE folded = $1 LIMIT 1';
  const [known] = (await sql.query<{ name: string }>(text, [foldName(given)])).rows;
  return known && foldName(known.name) === foldName(given) ? known.name : tidyName(given);
}

export class RemoveFromGroup extends PlayerCommand<RemoveFromGroup> {
  static readonly about: AboutCommand = {
    summary: 'Take a player out of a group, for every period',
    role: 'admin',
    answer: PlayerAnswerView,
    example: { player: 'Ann Archer', group: 'Juniors' },
  };

  @Field(groupName, 'The group.')
  group!: string;
}

@CommandHandler(RemoveFromGroup)
export class RemoveFromGroupHandler extends Handler {
  prepare(command: RemoveFromGroup): Work<object, PlayerAnswerView> {
    return changePlayer(async (unit) => {
      const player = await getPlayer(unit, command.player);
      await streamFor(unit, player, command);
      if (leave(unit, await familyOf(unit, player.id), command.group)) return player;
      throw Refusal.notFound(`${player.name} is not in the group ${tidyName(command.group)}.`);
    });
  }
}

/** Tells whether any of these ids was in the group. */
function leave(unit: UnitOfWork, streams: Stream<Player>[], group: string): boolean {
  const members = streams.filter(({ state }) => membershipOf(state, group));
  for (const member of members)
    unit.append(playerAggregate, member, { type: 'PlayerLeftGroup', data: { group: tidyName(group) } });
  return members.length > 0;
}
