import { CommandHandler } from '@nestjs/cqrs';
import { ImportCommand, dayPlayed, guardErasedNames } from '@scorebook/contests';
import { type AboutCommand, Handler, type Records, type Work } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { type Newcomers, describeNewcomers } from '@scorebook/players';
import { LIMITS, Refusal } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { readGameFile } from '../game-file';
import { type GameClashView, GameImportView } from '../queries/game.view';
import { showGame, showUnrecorded } from '../queries/show-game';
import { gameLane, gameNumber, unfinishedLines } from './fields';
import { causeOfClash, warningsOf } from './import-notes';
import { type FileGame, Importer, type Verdict } from './importer';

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

  @OptionalField(gameLane, "The lane, instead of any in the file's name.")
  lane?: string;

  @OptionalField(unfinishedLines, 'Takes a line that stops early as a player who withdrew.')
  unfinished?: 'withdraw';
}

@CommandHandler(ImportGameFile)
export class ImportGameFileHandler extends Handler {
  constructor(private readonly settings: Settings) {
    super();
  }

  async prepare(command: ImportGameFile): Promise<Work<Verdict & { newcomers: Newcomers }, GameImportView>> {
    const { calendar } = this.settings;
    if (command.playedOn) dayPlayed(calendar, command.playedOn);
    const file = await readGameFile(command, calendar);
    return {
      async decide(unit) {
        await guardErasedNames(unit, file);
        const reason = command.replace ? command.reason : undefined;
        const importer = new Importer(unit, { reason, knownPlayers: command.knownPlayers });
        const verdict = await importer.take(file);
        if (verdict.as === 'faulty') throw Refusal.invalidFile(verdict.faults);
        if (verdict.as !== 'clash') return { ...verdict, newcomers: importer.newcomers };
        const clash = await sideBySide(unit, verdict.game.id, file);
        throw Refusal.alreadyExists(`The ${causeOfClash(verdict)}`).with({ clash });
      },
      async answer({ newcomers, ...verdict }, records) {
        const { gameId, as } = verdict;
        const game = await showGame(records, gameId);
        const { newPlayers, warnings } = await describeNewcomers(records, newcomers);
        const replaced = as === 'replacement' || as === 'fuller';
        return {
          result: game.result,
          duplicate: as !== 'new' && !replaced,
          replaced,
          newPlayers,
          warnings: [...file.warnings, ...warnings, ...(await warningsOf(verdict, records))],
          game,
          ...((as === 'corrected' || as === 'voided') && { clash: await sideBySide(records, gameId, file) }),
        };
      },
    };
  }
}

async function sideBySide(records: Records, gameId: string, file: FileGame): Promise<GameClashView> {
  return { gameId, recorded: await showGame(records, gameId), file: await showUnrecorded(records, file) };
}
