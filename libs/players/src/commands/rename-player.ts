import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type UnitOfWork, type Work } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { type Named, getPlayer } from '../directory';
import { tidyName } from '../domain/name';
import { playerAggregate } from '../domain/player';
import { storeName } from '../names';
import { PlayerAnswerView } from '../queries/player.view';
import { changePlayer, checkNameIsFree, notErased, streamFor } from './change-player';
import { newName } from './fields';
import { PlayerCommand } from './player.command';
import { checkNotPlaceholder } from './registration';

export class RenamePlayer extends PlayerCommand<RenamePlayer> {
  static readonly about: AboutCommand = {
    summary: 'Change the name shown; the old one keeps matching',
    role: 'admin',
    answer: PlayerAnswerView,
    example: { player: 'Ann Archer', name: 'Ann Fletcher' },
  };

  @Field(newName, 'The name to show from now on.')
  name!: string;

  @OptionalField(kinds.reason, 'Why. It is kept for good, so it should hold no name.')
  reason?: string;
}

@CommandHandler(RenamePlayer)
export class RenamePlayerHandler extends Handler {
  prepare(command: RenamePlayer): Work<object, PlayerAnswerView> {
    return changePlayer((unit) => rename(unit, command));
  }
}

async function rename(unit: UnitOfWork, command: RenamePlayer): Promise<Named> {
  const player = notErased(await getPlayer(unit, command.player));
  const stream = await streamFor(unit, player, command);
  checkNotPlaceholder(command.name);
  await checkNameIsFree(unit, command.name, player);
  if (tidyName(command.name) !== player.name) {
    const { digest } = storeName(unit, player.id, command.name);
    unit.append(playerAggregate, stream, {
      type: 'PlayerRenamed',
      data: { nameDigest: digest, reason: command.reason },
    });
  }
  return player;
}
