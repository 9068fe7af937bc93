import { Injectable } from '@nestjs/common';
import type { Handler, Records, Work } from '@scorebook/event-store';
import { playersNow, reasonToReplace, tellOf } from '@scorebook/players';
import type { Warning } from '@scorebook/refusal';
import { Settings } from '@scorebook/settings';
import { matchAggregate } from '../../domain/match';
import { readResultSheet } from '../../result-sheet';
import type { ImportResultSheet } from './import-result-sheet.command';
import { MOST_MISSING_LISTED, SheetImport, type SheetOutcome } from './sheet-import';

@Injectable()
export class ImportResultSheetHandler implements Handler {
  constructor(private readonly settings: Settings) {}

  async execute(command: ImportResultSheet): Promise<Work<SheetOutcome>> {
    const { calendar } = this.settings;
    const sheet = await readResultSheet(command.content, { dateOrder: command.dateOrder, calendar });
    return {
      alone: true,
      dryRun: command.dryRun,
      decide: (ledger) => new SheetImport(ledger, reasonToReplace(ledger, command)).run(sheet.rows),
      async answer({ newcomers, overruled, missing, ...counts }, records) {
        const { newPlayers, warnings } = await tellOf(records, newcomers);
        return {
          ...counts,
          newPlayers,
          warnings: [
            ...sheet.warnings,
            ...warnings,
            ...overruled.map(tellOfOverruled),
            ...(await tellOfMissing(records, missing)),
          ],
        };
      },
    };
  }
}

function tellOfOverruled({ line, likeness }: SheetOutcome['overruled'][number]): Warning {
  const message =
    likeness === 'voided'
      ? `Line ${line} has play that was voided after it was recorded. It stays void.`
      : `Line ${line} was corrected after it was recorded. The correction stands; only replace brings the row back.`;
  return { code: `match-${likeness}`, line, message };
}

async function tellOfMissing(records: Records, ids: string[]): Promise<Warning[]> {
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
