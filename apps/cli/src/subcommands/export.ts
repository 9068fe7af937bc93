import fs from 'node:fs';
import path from 'node:path';
import { inTransaction } from '@scorebook/database';
import { reasonOf } from '@scorebook/files';
import { bowlerFiles } from '@scorebook/reports';
import { SetupError } from '@scorebook/settings';
import type { Command } from 'commander';
import { ExportFolder } from '../output/export-folder';
import { type Format, formatOption, printOutcome } from '../output/formats';
import { counted } from '../output/print';
import { withRecordBook } from '../record-book';
import { examples } from '../usage';

interface Flags {
  out: string;
  format: Format;
}

export function addTo(program: Command): void {
  program
    .command('export')
    .description("write each bowler's own file of dates, scores and positions")
    .requiredOption('--out <folder>', 'where; running it again brings the files up to date')
    .addOption(formatOption())
    .addHelpText('after', examples('export --out bowlers'))
    .action(exportBowlers);
}

function exportBowlers({ out, format }: Flags): Promise<void> {
  return withRecordBook(async ({ database, settings }) => {
    const folder = new ExportFolder(madeFolder(out), path.join(settings.dataFolder, 'exports'));
    const { files, removed } = await inTransaction(database.pool, 'REPEATABLE READ READ ONLY', (sql) =>
      folder.bringUpToDate(bowlerFiles(sql)),
    );
    const tidied = removed > 0 ? ` Removed ${counted(removed, 'file')} that no bowler has any more.` : '';
    await printOutcome(
      format,
      { files, removed },
      `${counted(files, 'file')} in ${out}, up to date.${tidied}`,
    );
  });
}

function madeFolder(folder: string): string {
  try {
    fs.mkdirSync(folder, { recursive: true });
    return fs.realpathSync(folder);
  } catch (error) {
    throw new SetupError(`Cannot make the folder ${folder}: ${reasonOf(error)}.`);
  }
}
