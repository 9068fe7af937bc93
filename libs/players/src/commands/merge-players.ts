import { CommandHandler } from '@nestjs/cqrs';
import {
  type AboutCommand,
  Handler,
  type UnitOfWork,
  VersionedCommand,
  type Work,
} from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { type Named, getPlayer, recordedIdsOf } from '../directory';
import { playerAggregate } from '../domain/player';
import { countPlay } from '../queries/play-count';
import { MergeAnswerView } from '../queries/player.view';
import { viewOfPlayer } from '../queries/show-player';
import { appendToEachId, notErased, streamFor } from './change-player';
import { playerReference } from './fields';

export class MergePlayers extends VersionedCommand<MergePlayers, MergeAnswerView> {
  static readonly about: AboutCommand = {
    summary: "Give one player's results and names to another, unless they ever met",
    role: 'admin',
    answer: MergeAnswerView,
    example: { from: 'Wil', into: 'Wilhelmina' },
  };

  @Field(playerReference, 'The player who goes.')
  from!: string;

  @Field(playerReference, 'The player who stays, and whose version expectedVersion is.')
  into!: string;

  @OptionalField(kinds.reason, 'Why. It is kept for good, so it should hold no name.')
  reason?: string;

  @OptionalField(kinds.flag, 'Answers as the merge would, and writes nothing.')
  dryRun?: boolean;
}

@CommandHandler(MergePlayers)
export class MergePlayersHandler extends Handler {
  prepare(command: MergePlayers): Work<Awaited<ReturnType<typeof merge>>, MergeAnswerView> {
    return {
      exclusive: true,
      decide: (unit) => merge(unit, command),
      answer: async ({ playerId, ...play }, records) => ({
        player: await viewOfPlayer(records, playerId),
        ...play,
      }),
    };
  }
}

/** That the two never met is a check of those libraries that know of play. */
async function merge(unit: UnitOfWork, command: MergePlayers) {
  const { reason } = command;
  const from = notErased(await getPlayer(unit, command.from));
  const into = notErased(await getPlayer(unit, command.into));
  const survivor = await streamFor(unit, into, command);
  if (from.id === into.id) throw Refusal.impossible('same-player', `Both are already ${into.name}.`);
  const playOf = async (player: Named) =>
    countPlay(
      unit,
      (await recordedIdsOf(unit, player)).map((id) => [id, 0]),
    );
  const outcome = { playerId: into.id, moved: await playOf(from), kept: await playOf(into) };
  await appendToEachId(unit, from, { type: 'PlayerMerged', data: { into: into.id, reason } });
  unit.append(playerAggregate, survivor, { type: 'PlayerAbsorbed', data: { from: from.id, reason } });
  return outcome;
}
