import { CommandHandler } from '@nestjs/cqrs';
import { type AboutCommand, Handler, type Work } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { ImportSheetCommand, SheetImporter, SheetImportView } from '@scorebook/imports';
import { LIMITS } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { readResultSheet } from '../result-sheet';
import { tellOfMatch } from '../written/notes';
import { planMatches } from '../written/plan-matches';

export class ImportResultSheet extends ImportSheetCommand<ImportResultSheet> {
  static readonly about: AboutCommand = {
    summary: 'Import a sheet of written results, however often',
    role: 'scorer',
    answer: SheetImportView,
    file: { noun: 'A result sheet', bytes: LIMITS.resultSheetBytes },
    example: {
      fileName: 'winter-league.csv',
      content: 'Date,Home,Away,Frames\n2024-11-05,Ann,Bob,72(50)-31; 20-61; 66-48\n',
    },
  };

  @OptionalField(
    kinds.oneOf(['frames', 'points']),
    "Whether a row's only pair of numbers is a count of frames or one frame's points, where the sheet has both.",
  )
  scores?: 'frames' | 'points';
}

@CommandHandler(ImportResultSheet)
export class ImportResultSheetHandler extends Handler {
  constructor(
    private readonly settings: Settings,
    private readonly importer: SheetImporter,
  ) {
    super();
  }

  async prepare(command: ImportResultSheet): Promise<Work<object, SheetImportView>> {
    const sheet = await readResultSheet(command, this.settings.calendar);
    const { rows, warnings } = sheet;
    return this.importer.prepare(command, sheet, {
      kind: 'results',
      rows,
      warnings,
      plan: (records, terms) => planMatches(records, rows, terms),
      tell: (note, records) => tellOfMatch(note, records, rows),
    });
  }
}
