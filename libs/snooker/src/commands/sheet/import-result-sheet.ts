import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { ImportSheetCommand, SheetImportView, describeSheet, reasonToReplace } from '@scorebook/contests';
import { type AboutCommand, EventStore, type Records } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import { describeNewcomers, playersNow } from '@scorebook/players';
import { LIMITS, type Warning } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { matchAggregate } from '../../domain/match';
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
export class ImportResultSheetHandler implements ICommandHandler<ImportResultSheet> {
  constructor(
    private readonly store: EventStore,
    private readonly settings: Settings,
  ) {}

  async execute(command: ImportResultSheet): Promise<SheetImportView> {
    const { calendar } = this.settings;
    const sheet = await readResultSheet(command, calendar);
    return this.store.commit(command, {
      decide: (unit) => new SheetImport(unit, reasonToReplace(unit, command)).run(sheet.rows),
      async answer({ newcomers, overruled, missing, ...counts }, records) {
        const { newPlayers, warnings } = await describeNewcomers(records, newcomers);
        return {
          ...counts,
          ...describeSheet(sheet, command),
          newPlayers,
          warnings: [
            ...sheet.warnings,
            ...warnings,
            ...overruled.map(describeOverruled),
            ...(await describeMissing(records, missing)),
          ],
        };
      },
    });
  }
}

function describeOverruled({ line, likeness }: SheetOutcome['overruled'][number]): Warning {
  const message =
    likeness === 'voided'
      ? `Line ${line} has play that was voided after it was recorded. It stays void.`
      : `Line ${line} was corrected after it was recorded. The correction stands; only replace brings the row back.`;
  return { code: `match-${likeness}`, line, message };
}

async function describeMissing(records: Records, ids: string[]): Promise<Warning[]> {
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
