import { CommandHandler } from '@nestjs/cqrs';
import { ImportSheetCommand, SheetImportView, describeSheet, guardErasedNames } from '@scorebook/contests';
import { type AboutCommand, Handler, type Work } from '@scorebook/event-store';
import { OptionalField } from '@scorebook/fields';
import { describeNewcomers, playerReference } from '@scorebook/players';
import { LIMITS, type Warning, type WarningCode, firstWarnings, warningAt } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { readScoreSheet } from '../score-sheet';
import { gameLane, unfinishedLines } from './fields';
import { warningsOf } from './import-notes';
import { type SheetOutcome, importSheet } from './sheet-import';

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
  constructor(private readonly settings: Settings) {
    super();
  }

  async prepare(command: ImportScoreSheet): Promise<Work<SheetOutcome, SheetImportView>> {
    const sheet = await readScoreSheet(command, this.settings.calendar);
    const games = sheet.games.toSorted(
      (one, other) => Number(one.playedOn > other.playedOn) - Number(one.playedOn < other.playedOn),
    );
    return {
      exclusive: true,
      particulars: { columns: sheet.columns, preview: sheet.preview },
      decide: async (unit) => {
        await guardErasedNames(unit, sheet);
        const options = {
          reason: command.replace ? command.reason : undefined,
          knownPlayers: command.knownPlayers,
        };
        return importSheet(unit, games, options);
      },
      async answer({ newcomers, noted, unlisted, ...counts }, records) {
        const { newPlayers, warnings: lookalikes } = await describeNewcomers(records, newcomers);
        const warnings: Warning[] = [...sheet.warnings, ...lookalikes];
        for (const { index, ...verdict } of noted) {
          for (const { code, message } of await warningsOf(verdict, records))
            warnings.push(
              warningAt(
                games[index] ?? { line: 1 },
                code,
                message.replace(/^./, (first) => first.toLowerCase()),
              ),
            );
        }
        for (const [code, more] of Object.entries(unlisted))
          warnings.push({ code: code as WarningCode, more, message: '' });
        return {
          ...counts,
          newPlayers,
          warnings: firstWarnings(warnings),
          ...describeSheet(sheet, command),
        };
      },
    };
  }
}
