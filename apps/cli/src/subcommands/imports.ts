import { COMMAND_LINE } from '@scorebook/access';
import { Batches, Command as Sent, EventStore } from '@scorebook/event-store';
import { type ImportView, ListImports, UndoImport, type UndoImportView } from '@scorebook/imports';
import { Refusal, ifRefusal } from '@scorebook/refusal';
import { type Layout, sheetOf } from '@scorebook/tables';
import type { Command } from 'commander';
import { type Format, formatOption, printAs } from '../output/formats';
import { counted, tell } from '../output/print';
import { withRecordBook } from '../record-book';
import { FAILED, examples } from '../usage';

const IMPORTS: Layout<ImportView> = [
  ['id', 'Id', (each) => each.id],
  ['kind', 'Kind', (each) => each.kind],
  ['recordedAt', 'Recorded', (each) => each.recordedAt],
  ['recordedBy', 'By', (each) => each.recordedBy],
  ['from', 'From', (each) => each.from],
  ['to', 'To', (each) => each.to],
  ['imported', 'Imported', (each) => each.imported],
  ['replaced', 'Replaced', (each) => each.replaced],
  ['status', 'Status', (each) => each.status],
];

type Undone = UndoImportView & { importId: string };

const UNDONE: Layout<Undone> = [
  ['importId', 'Import', (each) => each.importId],
  ['voided', 'Voided', (each) => each.voided],
  ['restored', 'Restored', (each) => each.restored],
  ['removedPlayers', 'Removed players', (each) => each.removedPlayers.join(', ')],
];

export function addTo(program: Command): void {
  const imports = program
    .command('imports')
    .description('list the imports, and take one back')
    .addHelpText(
      'after',
      examples('imports', "imports undo 7d3f2b90-4c1a-4e86-b5d2-0a9c8e6f1b34 --reason 'The wrong file'"),
    );
  imports
    .command('list', { isDefault: true })
    .description('list the imports, newest first')
    .addOption(formatOption())
    .action(list);
  imports
    .command('undo')
    .description('void what an import made, and restore what it changed')
    .argument('<id...>', 'the imports, in any order; all are undone, or none')
    .requiredOption('--reason <text>', 'why; it stays in the log')
    .option('--dry-run', 'show what would happen, and write nothing')
    .addOption(formatOption())
    .action(undo);
}

async function list({ format }: { format: Format }): Promise<void> {
  const items = await withRecordBook((book) => book.askAll<ImportView>(ListImports, {}));
  await printAs(format, { items, next: null }, sheetOf('Imports', IMPORTS, items));
}

/** All or none, and the newest first, since a later import may have changed what an earlier one made. */
async function undo(
  given: string[],
  { reason, dryRun, format }: { reason: string; dryRun?: boolean; format: Format },
): Promise<void> {
  const ids = [...new Set(given.map((id) => id.toLowerCase()))];
  const answers = await withRecordBook(async ({ askAll, get }) => {
    const order = new Map((await askAll<ImportView>(ListImports, {})).map(({ id }, index) => [id, index]));
    ids.sort((one, other) => (order.get(one) ?? -1) - (order.get(other) ?? -1));
    const prepared = await Promise.all(
      ids.map((importId) =>
        get(EventStore).prepare(Sent.from(UndoImport, { importId, reason }, COMMAND_LINE)),
      ),
    );
    return get(Batches).commitAnswering<UndoImportView>(prepared, dryRun).catch(ifRefusal);
  });
  if (answers instanceof Refusal) {
    tell(`${ids[answers.particulars.index ?? 0] ?? ''}: ${answers.message}\nNothing was undone.`);
    process.exitCode = FAILED;
    return;
  }
  const undone = answers.map((answer, index) => Object.assign({ importId: ids[index] ?? '' }, answer));
  await printAs(format, undone, sheetOf('Undone', UNDONE, undone));
  tell(dryRun ? 'This was a dry run: nothing was written.' : `${counted(undone.length, 'import')} undone.`);
}
