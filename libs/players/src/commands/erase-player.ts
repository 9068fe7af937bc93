import { CommandHandler } from '@nestjs/cqrs';
import {
  type AboutCommand,
  CommandTypes,
  Handler,
  type UnitOfWork,
  VersionedCommand,
  type Work,
  blankDigests,
} from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import { type Named, erasedPlayers, getPlayer, recordedIdsOf } from '../directory';
import { DAYS_NAME_STAYS_IN_BACKUPS } from '../domain/player';
import { NAMES } from '../names';
import { PlayerAnswerView } from '../queries/player.view';
import { findReasonsNaming } from '../withheld-reasons';
import { appendToEachId, changePlayer, streamFor } from './change-player';
import { playerReference } from './fields';

const IN_BACKUPS = {
  code: 'name-in-backups',
  message: `Earlier backups still hold the name. The daily ones are deleted after ${DAYS_NAME_STAYS_IN_BACKUPS} days, once there is a later one; any other copy is yours to delete.`,
} as const;

export class ErasePlayer extends VersionedCommand<ErasePlayer, PlayerAnswerView> {
  static readonly about: AboutCommand = {
    summary: "Destroy a player's names; their results stay, under a placeholder",
    role: 'admin',
    answer: PlayerAnswerView,
    example: { player: 'Wilhelmina' },
  };

  @Field(playerReference, 'A name or id.')
  player!: string;
}

@CommandHandler(ErasePlayer)
export class ErasePlayerHandler extends Handler {
  constructor(private readonly commands: CommandTypes) {
    super();
  }

  prepare(command: ErasePlayer): Work<object, PlayerAnswerView> {
    const work = changePlayer((unit) => erase(unit, command, this.commands.imports));
    const answer: typeof work.answer = async (...given) => ({
      ...(await work.answer(...given)),
      warnings: [IN_BACKUPS],
    });
    return { ...work, answer };
  }
}

async function erase(unit: UnitOfWork, command: ErasePlayer, imports: string[]): Promise<Named> {
  const player = await getPlayer(unit, command.player);
  await streamFor(unit, player, command);
  if (player.erased) return player;
  const number =
    (await erasedPlayers(unit)).reduce((last, { state }) => Math.max(last, state.erasedNumber ?? 0), 0) + 1;
  const reasonsAt = await findReasonsNaming(unit, await recordedIdsOf(unit, player));
  const data = { number, ...(reasonsAt.length > 0 && { reasonsAt }) };
  const ids = await appendToEachId(unit, player, { type: 'PlayerErased', data });
  await unit.delete(NAMES, 'player_id', ids);
  await blankDigests(unit.sql, ids, imports);
  unit.mentionsErasedName = true;
  return player;
}
