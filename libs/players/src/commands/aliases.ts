import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type UnitOfWork, type Work } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { type Named, findPlayer, getPlayer } from '../directory';
import { foldName, tidyName } from '../domain/name';
import { playerAggregate } from '../domain/player';
import { removeName, spellingsOf, storeName } from '../names';
import { PlayerAnswerView } from '../queries/player.view';
import { changePlayer, checkNameIsFree, notErased, streamFor } from './change-player';
import { newName } from './fields';
import { PlayerCommand } from './player.command';
import { checkNotPlaceholder } from './registration';

export class AddAlias extends PlayerCommand<AddAlias> {
  static readonly about: AboutCommand = {
    summary: "Give a player another name that matches, such as a member number or the lane system's nickname",
    role: 'admin',
    answer: PlayerAnswerView,
    example: { player: 'Ann Archer', name: '101' },
  };

  @Field(newName, 'The other name.')
  name!: string;
}

@CommandHandler(AddAlias)
export class AddAliasHandler extends Handler {
  prepare(command: AddAlias): Work<object, PlayerAnswerView> {
    return changePlayer((unit) => addAlias(unit, command));
  }
}

async function addAlias(unit: UnitOfWork, command: AddAlias): Promise<Named> {
  const player = notErased(await getPlayer(unit, command.player));
  const stream = await streamFor(unit, player, command);
  checkNotPlaceholder(command.name);
  await checkNameIsFree(unit, command.name, player);
  if (await findPlayer(unit, command.name)) return player;
  const { digest } = storeName(unit, player.id, command.name);
  unit.append(playerAggregate, stream, { type: 'PlayerAliasAdded', data: { nameDigest: digest } });
  return player;
}

export class RemoveAlias extends PlayerCommand<RemoveAlias> {
  static readonly about: AboutCommand = {
    summary: 'Destroy an alias or an old name, so that it is free again',
    role: 'admin',
    answer: PlayerAnswerView,
    example: { player: 'Ann Archer', name: '101' },
  };

  @Field(newName, 'Any of their names but the one that is shown.')
  name!: string;
}

@CommandHandler(RemoveAlias)
export class RemoveAliasHandler extends Handler {
  prepare(command: RemoveAlias): Work<object, PlayerAnswerView> {
    return changePlayer((unit) => removeAlias(unit, command));
  }
}

async function removeAlias(unit: UnitOfWork, command: RemoveAlias): Promise<Named> {
  const player = await getPlayer(unit, command.player);
  await streamFor(unit, player, command);
  if (foldName(command.name) === foldName(player.name))
    throw Refusal.impossible(
      'name-in-use',
      `${player.name} is the name that is shown. Rename the player first.`,
    );
  if ((await findPlayer(unit, command.name))?.id !== player.id)
    throw Refusal.notFound(`${player.name} has no alias ${tidyName(command.name)}.`);
  for (const spelling of await spellingsOf(unit, command.name)) await removeName(unit, spelling);
  return player;
}
