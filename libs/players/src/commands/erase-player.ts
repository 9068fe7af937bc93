import { CommandHandler } from '@nestjs/cqrs';
import {
  type AboutCommand,
  CommandTypes,
  EventLog,
  Handler,
  Registry,
  type UnitOfWork,
  VersionedCommand,
  type Work,
  blankDigests,
} from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { erasedPlayers, getPlayer, recordedIdsOf } from '../directory';
import { namedIn } from '../domain/named-in';
import {
  type Mention,
  type Reading,
  findMentions,
  readAfter,
  showMentions,
  withhold,
} from '../erasure/mentions';
import { revokeKeysOf } from '../member-keys';
import { NAMES, namesOf } from '../names';
import { ErasureAnswerView } from '../queries/player.view';
import { viewOfPlayer } from '../queries/show-player';
import { appendToEachId, streamFor } from './change-player';
import { playerReference } from './fields';

const IN_BACKUPS = {
  code: 'name-in-backups',
  message:
    'The daily backups are written again without the name. Any other backup or export still holds it, and is yours to replace.',
} as const;

export class ErasePlayer extends VersionedCommand<ErasePlayer, ErasureAnswerView> {
  static readonly about: AboutCommand = {
    summary: "Destroy a player's names; their results stay, under a placeholder",
    role: 'admin',
    answer: ErasureAnswerView,
    example: { player: 'Wilhelmina' },
  };

  @Field(playerReference, 'A name or id.')
  player!: string;

  @OptionalField(
    kinds.listOf(kinds.wholeNumber(0), 0),
    'The positions of the mentions that only seem to name them. These are not withheld.',
  )
  keep?: number[];

  @OptionalField(kinds.flag, 'Lists the mentions, and erases nothing.')
  dryRun?: boolean;
}

interface Erased {
  playerId: string;
  /** A receipt stored by 1.0.0 has none. */
  mentions?: Mention[];
}

@CommandHandler(ErasePlayer)
export class ErasePlayerHandler extends Handler {
  constructor(
    private readonly commands: CommandTypes,
    private readonly log: EventLog,
    private readonly registry: Registry,
  ) {
    super();
  }

  async prepare(command: ErasePlayer): Promise<Work<Erased, ErasureAnswerView>> {
    const reading = await readAfter(0, this.log.records().sql, this.registry);
    return {
      exclusive: true,
      decide: (unit) => erase(unit, command, reading, this.commands.imports),
      answer: async ({ playerId, mentions = [] }, records) => ({
        player: await viewOfPlayer(records, playerId),
        mentions: await showMentions(records, mentions),
        warnings: [IN_BACKUPS],
      }),
    };
  }
}

async function erase(
  unit: UnitOfWork,
  command: ErasePlayer,
  reading: Reading,
  imports: string[],
): Promise<Erased> {
  const player = await getPlayer(unit, command.player);
  await streamFor(unit, player, command);
  if (player.erased) return { playerId: player.id };
  const names = await namesOf(unit, await recordedIdsOf(unit, player));
  const mentions = await findMentions(unit, reading, namedIn(names.map(({ name }) => name)));
  await withhold(unit, player.id, unkept(mentions, command.keep));

  const number =
    (await erasedPlayers(unit)).reduce((last, { state }) => Math.max(last, state.erasedNumber ?? 0), 0) + 1;
  const ids = await appendToEachId(unit, player, { type: 'PlayerErased', data: { number } });
  await unit.delete(NAMES, 'player_id', ids);
  await revokeKeysOf(unit, ids);
  await blankDigests(unit.sql, ids, imports);
  unit.mentionsErasedName = true;
  return { playerId: player.id, mentions };
}

/** A mistyped position is refused, since what it was meant to spare would be withheld for good. */
function unkept(mentions: Mention[], keep: number[] = []): Mention[] {
  const [kept, found] = [new Set(keep), new Set(mentions.map(({ position }) => position))];
  const stray = keep.find((position) => !found.has(position));
  if (stray !== undefined) {
    const message = `keep has ${stray}, but nothing there mentions this player. A dry run lists the mentions.`;
    throw Refusal.malformed({ field: 'keep', message });
  }
  // A group is kept or withheld whole, or it would be split in two.
  const groupOf = (mention: Mention) =>
    'path' in mention && mention.path === 'group' ? mention.standIn : [];
  const groups = mentions.filter(({ position }) => kept.has(position)).flatMap(groupOf);
  return mentions.filter(({ position, standIn }) => !kept.has(position) && !groups.includes(standIn));
}
