import { hash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Refusal } from '@scorebook/refusal';
import { tell } from './print';
import { reasonOf, replaceFile } from '@scorebook/files';

/** Of name and content together, so a copy or an edited file is never taken for ours, and no name is kept. */
const markOf = (fileName: string, content: string) => hash('sha256', `${fileName.normalize()}\n${content}`);

/**
 * A folder of exported files. What was last written there is noted elsewhere, so that the file of a player
 * who has since been renamed, merged or erased can be told from the user's own files, and removed.
 */
export class ExportFolder {
  private readonly note: string;

  constructor(
    private readonly folder: string,
    notesFolder: string,
  ) {
    this.note = path.join(notesFolder, hash('sha256', folder));
  }

  async bringUpToDate(
    files: AsyncIterable<{ fileName: string; csv: string }>,
  ): Promise<{ files: number; removed: number }> {
    const before = new Set(textIn(this.note)?.split('\n'));
    const marks = new Set<string>();
    const written = new Set<bigint>();
    for await (const { fileName, csv } of files) {
      const file = path.join(this.folder, fileName);
      const there = textIn(file);
      if (there && headerOf(there) !== headerOf(csv))
        throw Refusal.alreadyExists(
          `${file} is not an export, so it was left alone. Move it, or export to another folder.`,
        );
      if (there !== csv) await replaceFile(file, (write) => write(csv));
      marks.add(markOf(fileName, csv));
      // By identity, since a file system may ignore letter case.
      written.add(fs.statSync(file, { bigint: true }).ino);
    }

    const stale = fs.readdirSync(this.folder).filter((fileName) => {
      const file = path.join(this.folder, fileName);
      if (!fileName.endsWith('.csv') || written.has(fs.lstatSync(file, { bigint: true }).ino)) return false;
      return before.has(markOf(fileName, textIn(file) ?? ''));
    });
    for (const fileName of stale) fs.rmSync(path.join(this.folder, fileName));
    await this.keep(marks);
    return { files: marks.size, removed: stale.length };
  }

  private async keep(marks: Set<string>): Promise<void> {
    try {
      fs.mkdirSync(path.dirname(this.note), { recursive: true });
      await replaceFile(this.note, (write) => write([...marks].join('\n')));
    } catch (error) {
      tell(
        `The data folder cannot be written (${reasonOf(error)}), so the next export will not remove outdated files.`,
      );
    }
  }
}

const headerOf = (csv: string) => /^[^\r\n]*/.exec(csv.trimStart())?.[0];

function textIn(file: string): string | undefined {
  try {
    return fs.lstatSync(file).isFile() ? fs.readFileSync(file, 'utf8') : undefined;
  } catch {
    return undefined;
  }
}
