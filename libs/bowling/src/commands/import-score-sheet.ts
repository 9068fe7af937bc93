import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type Work } from '@scorebook/event-store';
import { OptionalField } from '@scorebook/fields';
import { ImportSheetCommand, SheetImporter, SheetImportView } from '@scorebook/imports';
import { playerReference } from '@scorebook/players';
import { LIMITS } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { readScoreSheet } from '../score-sheet';
import { tellOfGame } from '../written/notes';
import { planGames } from '../written/plan-games';
import { gameLane, unfinishedLines } from './fields';

export class ImportScoreSheet extends ImportSheetCommand<ImportScoreSheet> {
  static readonly about: AboutCommand = {
    summary: "Import a club's sheet of bowling scores",
    role: 'scorer',
    answer: SheetImportView,
    file: { noun: 'A score sheet', bytes: LIMITS.resultSheetBytes },
    example: {
      fileName: 'scores.csv',
      content: 'Date,Name,Game 1,Game 2,Game 3\n2024-02-03,Ann,150,171,162\n2024-02-03,Bob,133,148,\n',
    },
  };

  @OptionalField(playerReference, 'Whose games they are, in a sheet without a column for the player.')
  player?: string;

  @OptionalField(gameLane, 'The lane of the games for which the sheet gives none.')
  lane?: string;

  @OptionalField(unfinishedLines, 'Takes rolls that stop early as a player who withdrew.')
  unfinished?: 'withdraw';
}

@CommandHandler(ImportScoreSheet)
export class ImportScoreSheetHandler extends Handler {
  constructor(
    private readonly settings: Settings,
    private readonly importer: SheetImporter,
  ) {
    super();
  }

  async prepare(command: ImportScoreSheet): Promise<Work<object, SheetImportView>> {
    const sheet = await readScoreSheet(command, this.settings.calendar);
    const { games: rows, warnings } = sheet;
    return this.importer.prepare(command, sheet, {
      kind: 'scores',
      rows,
      warnings,
      plan: (records, terms) => planGames(records, rows, { ...terms, from: 'sheet' }),
      tell: (note, records) => tellOfGame(note, records, rows, true),
    });
  }
}
