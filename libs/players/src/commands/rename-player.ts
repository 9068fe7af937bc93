import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, EventStore, type UnitOfWork, VersionedCommand } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import { type Named, getPlayer } from '../directory';
import { tidyName } from '../domain/name';
import { playerAggregate } from '../domain/player';
import { storeName } from '../names';
import { PlayerAnswerView } from '../queries/player.view';
import { changePlayer, checkNameIsFree, notErased, streamFor } from './change-player';
import { newName, playerReference } from './fields';
import { checkNotPlaceholder } from './registration';

export class RenamePlayer extends VersionedCommand<RenamePlayer, PlayerAnswerView> {
  static readonly about: AboutCommand = {
    summary: 'Change the name shown; the old one keeps matching',
    role: 'admin',
    answer: PlayerAnswerView,
    example: { player: 'Ann Archer', name: 'Ann Fletcher' },
  };

  @Field(playerReference, 'A name or id.')
  player!: string;

  @Field(newName, 'The name to show from now on.')
  name!: string;
}

@CommandHandler(RenamePlayer)
export class RenamePlayerHandler implements ICommandHandler<RenamePlayer> {
  constructor(private readonly store: EventStore) {}

  execute(command: RenamePlayer): Promise<PlayerAnswerView> {
    return this.store.commit(
      command,
      changePlayer((unit) => rename(unit, command)),
    );
  }
}

async function rename(unit: UnitOfWork, command: RenamePlayer): Promise<Named> {
  const player = notErased(await getPlayer(unit, command.player));
  const stream = await streamFor(unit, player, command);
  checkNotPlaceholder(command.name);
  await checkNameIsFree(unit, command.name, player);
  if (tidyName(command.name) !== player.name) {
    const { digest } = storeName(unit, player.id, command.name);
    unit.append(playerAggregate, stream, { type: 'PlayerRenamed', data: { nameDigest: digest } });
  }
  return player;
}
