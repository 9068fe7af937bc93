import fs from 'node:fs';
import path from 'node:path';
import { folderOf, gameFile } from '../support/club';
import { createDatabase, scratchFolder } from '../support/postgres';
import { Scorebook } from '../support/scorebook';

const importGame = (book: Scorebook, number: number, cards: Record<string, number>) =>
  book.output('import', folderOf({ [`Game_${number}_2024_01_01`]: gameFile(cards) }));

const refusal = (cause: RegExp) => ({ status: 1, stdout: '', stderr: expect.stringMatching(cause) });

describe.each(['backup', 'verify'])('%s where there is no record book', (subcommand) => {
  const run = (book: Scorebook, folder: string) =>
    book.run(subcommand, ...(subcommand === 'backup' ? [path.join(folder, 'club.backup')] : []));

  it('makes no data folder', async () => {
    const folder = scratchFolder();
    const mistyped = new Scorebook('', { SCOREBOOK_DATA_DIR: path.join(folder, 'scorebok') });
    expect(await run(mistyped, folder)).toEqual(refusal(/^There is no record book in .*scorebok\./));
    expect(fs.readdirSync(folder)).toEqual([]);
  });

  it('makes no table', async () => {
    const [book, folder] = [new Scorebook(await createDatabase()), scratchFolder()];
    expect(await run(book, folder)).toEqual(
      refusal(/^There is no record book in the database in DATABASE_URL/),
    );
    expect(await book.sql('SELECT FROM pg_stat_user_tables')).toEqual([]);
    expect(fs.readdirSync(folder)).toEqual([]);
  });
});

describe('backup onto a file that is there', () => {
  const file = path.join(scratchFolder(), 'club.backup');
  const shorter = path.join(scratchFolder(), 'shorter.backup');
  let club: Scorebook;

  beforeAll(async () => {
    club = await Scorebook.empty();
    await importGame(club, 1, { Ann: 50 });
    await club.output('backup', shorter);
    await importGame(club, 2, { Ann: 60 });
  });

  async function expectKeptUnlessForced(book: Scorebook, what: string) {
    const before = fs.readFileSync(file, 'utf8');
    expect(await book.run('backup', file)).toEqual(refusal(new RegExp(`club.backup ${what}.*--force`)));
    expect(fs.readFileSync(file, 'utf8')).toBe(before);
    await book.output('backup', file, '--force');
    expect(fs.readFileSync(file, 'utf8')).not.toBe(before);
  }

  it('replaces an empty file, and an earlier backup of the same log', async () => {
    for (const content of ['', fs.readFileSync(shorter)]) {
      fs.writeFileSync(file, content);
      expect(await club.output('backup', file)).toMatch(/^Backed up 5 events/);
    }
  });

  it('keeps a longer backup', async () => {
    await club.output('backup', file, '--force');
    const behind = await Scorebook.empty();
    await behind.output('restore', shorter);
    await expectKeptUnlessForced(behind, 'is a backup of 5 events, and this log has only 3');
  });

  it('keeps a backup of another log', async () => {
    fs.copyFileSync(shorter, file);
    const another = await Scorebook.empty();
    await importGame(another, 1, { Bob: 50, Cy: 40 });
    await expectKeptUnlessForced(another, 'is a backup of another log');
  });

  it('keeps a file of another kind', async () => {
    fs.writeFileSync(file, 'Date,Home,Away,Frames\n');
    await expectKeptUnlessForced(club, 'is not a Scorebook backup');
  });
});
