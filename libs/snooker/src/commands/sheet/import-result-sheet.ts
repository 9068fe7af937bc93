import { CommandHandler } from '@nestjs/cqrs';
import { ImportSheetCommand, SheetImportView, describeSheet, guardErasedNames } from '@scorebook/contests';
import { type AboutCommand, Handler, type Records, type Work } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { describeNewcomers, playersNow } from '@scorebook/players';
import { firstWarnings, LIMITS, type Place, type Warning, warningAt } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { matchAggregate } from '../../domain';
import { readResultSheet } from '../../result-sheet';
import { MOST_MISSING_LISTED, SheetImport, type SheetOutcome } from './sheet-import';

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
  constructor(private readonly settings: Settings) {
    super();
  }

  async prepare(command: ImportResultSheet): Promise<Work<SheetOutcome, SheetImportView>> {
    const { calendar } = this.settings;
    const sheet = await readResultSheet(command, calendar);
    return {
      exclusive: true,
      particulars: { columns: sheet.columns, preview: sheet.preview },
      async decide(unit) {
        await guardErasedNames(unit, sheet);
        const sheetImport = new SheetImport(
          unit,
          command.replace ? command.reason : undefined,
          command.knownPlayers,
        );
        return sheetImport.run(sheet.rows);
      },
      async answer(outcome, records) {
        const { imported, unchanged, replaced } = outcome;
        const { newPlayers, warnings } = await describeNewcomers(records, outcome.newcomers);
        const ofRecords = [...warnings, ...warningsOfRows(outcome, sheet.rows)];
        const missing = await warningsOfMissing(records, outcome.missing);
        return {
          imported,
          unchanged,
          replaced,
          ...describeSheet(sheet, command),
          newPlayers,
          warnings: [...sheet.warnings, ...firstWarnings(ofRecords), ...missing],
        };
      },
    };
  }
}

const OVERRULED = {
  amended: [
    'match-corrected',
    'the match was amended after it was recorded. The amendment stands; mend the row to agree with it.',
  ],
  corrected: [
    'match-corrected',
    'the match was corrected after it was recorded. The correction stands; only replace brings the row back.',
  ],
  voided: [
    'match-voided',
    'it has play that was voided after it was recorded. That stays void; only replace brings the row back.',
  ],
} as const;

function warningsOfRows({ overruled, twins = [] }: SheetOutcome, rows: readonly Place[]): Warning[] {
  return [
    ...overruled.map(({ row, line, likeness }) => {
      const [code, cause] = OVERRULED[likeness];
      return warningAt(rows[row] ?? { line }, code, cause);
    }),
    ...twins.map(({ row, line, id, playedOn }) => {
      const cause = `it has the players and scores of match ${id}, on ${playedOn}. If the date was mended, void that one.`;
      return warningAt(rows[row] ?? { line }, 'same-as-another', cause);
    }),
  ];
}

async function warningsOfMissing(records: Records, ids: string[]): Promise<Warning[]> {
  const matches = await records.getAll(matchAggregate, ids.slice(0, MOST_MISSING_LISTED));
  const now = await playersNow(
    records,
    matches.flatMap(({ state }) => state.playerIds),
  );
  const messages = matches.map(({ id, state }) => {
    const names = state.playerIds.map((player) => now(player).name).join(' v ');
    return `${names} on ${state.playedOn} was imported before and is not in this sheet. If a date or name was mended, void match ${id}.`;
  });
  if (ids.length > matches.length) messages.push('More imported matches than these are not in this sheet.');
  return messages.map((message) => ({ code: 'match-missing', message }));
}
