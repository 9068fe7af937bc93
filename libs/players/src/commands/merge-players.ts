import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, EventStore, type UnitOfWork, VersionedCommand } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { type Named, getPlayer } from '../directory';
import { playerAggregate } from '../domain/player';
import { PlayerAnswerView } from '../queries/player.view';
import { appendToEachId, changePlayer, notErased, streamFor } from './change-player';
import { playerReference } from './fields';

export class MergePlayers extends VersionedCommand<MergePlayers, PlayerAnswerView> {
  static readonly about: AboutCommand = {
    summary: "Give one player's results and names to another, unless they ever met",
    role: 'admin',
    answer: PlayerAnswerView,
    example: { from: 'Wil', into: 'Wilhelmina' },
  };

  @Field(playerReference, 'The player who goes.')
  from!: string;

  @Field(playerReference, 'The player who stays, and whose version expectedVersion is.')
  into!: string;
}

@CommandHandler(MergePlayers)
export class MergePlayersHandler implements ICommandHandler<MergePlayers> {
  constructor(private readonly store: EventStore) {}

  execute(command: MergePlayers): Promise<PlayerAnswerView> {
    return this.store.commit(
      command,
      changePlayer((unit) => merge(unit, command)),
    );
  }
}

/** That the two never met is a check of those libraries that know of play. */
async function merge(unit: UnitOfWork, command: MergePlayers): Promise<Named> {
  const from = notErased(await getPlayer(unit, command.from));
  const into = notErased(await getPlayer(unit, command.into));
  const survivor = await streamFor(unit, into, command);
  if (from.id === into.id) throw Refusal.impossible('same-player', `Both are already ${into.name}.`);
  await appendToEachId(unit, from, { type: 'PlayerMerged', data: { into: into.id } });
  unit.append(playerAggregate, survivor, { type: 'PlayerAbsorbed', data: { from: from.id } });
  return into;
}
