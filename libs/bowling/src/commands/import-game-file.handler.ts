import { Injectable } from '@nestjs/common';
import type { Handler, Ledger, Work } from '@scorebook/event-store';
import {
  type Newcomers,
  checkRoomIn,
  dayPlayed,
  enrol,
  noNewcomers,
  reasonToReplace,
  tellOf,
} from '@scorebook/players';
import { Refusal, type Warning } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { gameAggregate, lineOf } from '../domain/game';
import { identifyGame, readGameFile } from '../game-file';
import { showGame } from '../queries/show-game';
import { type FileCard, FileComparison, sheetsOf } from './file-comparison';
import type { ImportGameFile } from './import-game-file.command';
import { type Slot, gamesIn, nameOfSlot, takeSlot } from './slots';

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

@Injectable()
export class ImportGameFileHandler implements Handler {
  constructor(private readonly settings: Settings) {}

  async execute(command: ImportGameFile): Promise<Work<Imported>> {
    const { calendar } = this.settings;
    const playedOn = command.playedOn && dayPlayed(calendar, command.playedOn);
    const file = await readGameFile(command.content);
    const slot = identifyGame(command.fileName, { playedOn, number: command.number }, calendar);
    return {
      dryRun: command.dryRun,
      decide: (ledger) => importGame(ledger, slot, file.cards, reasonToReplace(ledger, command)),
      async answer({ gameId, as, newcomers }, records) {
        const game = await showGame(records, gameId);
        const { newPlayers, warnings } = await tellOf(records, newcomers);
        return {
          result: game.result,
          duplicate: as !== 'new' && as !== 'replacement',
          replaced: as === 'replacement',
          newPlayers,
          warnings: [...file.warnings, ...warnings, ...[OVERRULED[as] ?? []].flat()],
          game,
        };
      },
    };
  }
}

async function importGame(
  ledger: Ledger,
  slot: Slot,
  cards: FileCard[],
  reason: string | undefined,
): Promise<Imported> {
  const newcomers = noNewcomers();
  const games = await gamesIn(ledger, slot);
  const standing = games.find((game) => !game.state.voided);
  const file = await FileComparison.of(ledger, cards, games);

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

  const playerIds = await enrol(ledger, file.entrants(games, standing?.state), newcomers);
  const lines = playerIds.map((playerId, seat) => lineOf(playerId, cards[seat]?.rolls ?? []));
  if (standing && reason !== undefined) {
    checkRoomIn(standing, 'game');
    ledger.append(gameAggregate, standing, { type: 'GameReplaced', data: { lines, reason } });
    return { gameId: standing.id, as: 'replacement', newcomers };
  }
  const gameId = await ledger.newId();
  await takeSlot(ledger, slot, gameId);
  ledger.start(gameAggregate, gameId, {
    type: 'GameImported',
    data: { playedOn: slot.playedOn, number: slot.number, lines },
  });
  return { gameId, as: 'new', newcomers };
}
