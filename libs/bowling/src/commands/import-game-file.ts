import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ImportCommand, checkRoomIn, dayPlayed, reasonToReplace } from '@scorebook/contests';
import { type AboutCommand, EventStore, type UnitOfWork } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { type Newcomers, describeNewcomers, findOrRegister, noNewcomers } from '@scorebook/players';
import { LIMITS, Refusal, type Warning } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { gameAggregate, lineOf } from '../domain/game';
import { readGameFile } from '../game-file';
import { GameImportView } from '../queries/game.view';
import { showGame } from '../queries/show-game';
import { gameNumber } from './fields';
import { type FileCard, FileComparison, sheetsOf } from './file-comparison';
import { type Slot, gamesIn, nameOfSlot, takeSlot } from './slots';

export class ImportGameFile extends ImportCommand<ImportGameFile, GameImportView> {
  static readonly about: AboutCommand = {
    summary: "Import a lane system's file of one game",
    role: 'scorer',
    answer: GameImportView,
    file: { noun: 'A game file', bytes: LIMITS.gameFileBytes },
    example: {
      fileName: 'Game_2_2024_11_15',
      content:
        'Sjaak,1,4,4,5,6,4,5,5,10,0,1,7,3,6,4,10,2,8,6\nPiet,10,1,3,8,2,10,0,0,8,0,7,2,8,1,10,10,10,6\n',
    },
  };

  @OptionalField(kinds.date, "The day played, instead of the one in the file's name.")
  playedOn?: string;

  @OptionalField(gameNumber, "The game's number, instead of the one in the file's name.")
  number?: number;
}

interface Imported {
  gameId: string;
  /** `corrected` and `voided`: the file is what the game was before that. */
  as: 'new' | 'replacement' | 'duplicate' | 'corrected' | 'voided';
  newcomers: Newcomers;
}

const OVERRULED: Partial<Record<Imported['as'], Warning>> = {
  corrected: {
    code: 'game-corrected',
    message:
      'This game was corrected after the file was imported. The correction stands; only replace brings the file back.',
  },
  voided: {
    code: 'game-voided',
    message: 'This game was voided after it was recorded. It stays void; only replace brings the file back.',
  },
};

@CommandHandler(ImportGameFile)
export class ImportGameFileHandler implements ICommandHandler<ImportGameFile> {
  constructor(
    private readonly store: EventStore,
    private readonly settings: Settings,
  ) {}

  async execute(command: ImportGameFile): Promise<GameImportView> {
    const { calendar } = this.settings;
    if (command.playedOn) dayPlayed(calendar, command.playedOn);
    const file = await readGameFile(command, calendar);
    const slot = { playedOn: file.playedOn, number: file.number };
    return this.store.commit(command, {
      decide: (unit) => importGame(unit, slot, file.cards, reasonToReplace(unit, command)),
      async answer({ gameId, as, newcomers }, records) {
        const game = await showGame(records, gameId);
        const { newPlayers, warnings } = await describeNewcomers(records, newcomers);
        return {
          result: game.result,
          duplicate: as !== 'new' && as !== 'replacement',
          replaced: as === 'replacement',
          newPlayers,
          warnings: [...file.warnings, ...warnings, ...[OVERRULED[as] ?? []].flat()],
          game,
        };
      },
    });
  }
}

async function importGame(
  unit: UnitOfWork,
  slot: Slot,
  cards: FileCard[],
  reason: string | undefined,
): Promise<Imported> {
  const newcomers = noNewcomers();
  const games = await gamesIn(unit, slot);
  const standing = games.find((game) => !game.state.voided);
  const file = await FileComparison.of(unit, cards, games);

  if (standing && file.equals(standing.state)) return { gameId: standing.id, as: 'duplicate', newcomers };
  if (reason === undefined) {
    const overruled = games.find((game) => sheetsOf(game.state).some((sheet) => file.equals(sheet)));
    if (overruled)
      return { gameId: overruled.id, as: overruled.state.voided ? 'voided' : 'corrected', newcomers };
    if (standing) {
      throw Refusal.alreadyExists(
        `${nameOfSlot(slot)} is already recorded, as ${standing.id}, with other players or rolls. To correct it, import with replace and a reason; if this is another game, give it another number.`,
      );
    }
  }

  const playerIds = await findOrRegister(unit, file.entrants(games, standing?.state), newcomers);
  const lines = playerIds.map((playerId, seat) => lineOf(playerId, cards[seat]?.rolls ?? []));
  if (standing && reason !== undefined) {
    checkRoomIn(standing, 'game');
    unit.append(gameAggregate, standing, { type: 'GameReplaced', data: { lines, reason } });
    return { gameId: standing.id, as: 'replacement', newcomers };
  }
  const gameId = await unit.newId();
  await takeSlot(unit, slot, gameId);
  unit.start(gameAggregate, gameId, {
    type: 'GameImported',
    data: { playedOn: slot.playedOn, number: slot.number, lines },
  });
  return { gameId, as: 'new', newcomers };
}
