import { once } from 'node:events';
import fs from 'node:fs';
import net, { type AddressInfo } from 'node:net';
import path from 'node:path';
import { Settings } from '@scorebook/settings';
import { createDatabase } from '../support/postgres';
import { ROOT, Scorebook } from '../support/scorebook';

let databaseUrl: string;

beforeAll(async () => (databaseUrl = await createDatabase()));

async function expectOneLine(book: Scorebook, line: RegExp) {
  expect(await book.runSpawned('serve')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(line),
  });
}

it.each([
  ['PORT', 'eighty'],
  ['SCOREBOOK_ADMIN_KEY', 'too-short'],
  ['SCOREBOOK_TRUSTED_PROXIES', 'the-router'],
])('stops at a wrong %s, without repeating it', async (name, value) => {
  const book = new Scorebook(databaseUrl, { PORT: '0', [name]: value });
  await expectOneLine(book, new RegExp(`^(?!.*${value})${name} must be .*\\.\n$`));
});

it('stops at a taken port', async () => {
  const holder = net.createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  const PORT = String((holder.address() as AddressInfo).port);
  const line = new RegExp(`^Cannot listen on 127.0.0.1:${PORT}: the port is taken.*\n$`);
  await expectOneLine(new Scorebook(databaseUrl, { PORT }), line).finally(() => holder.close());
});

it('stops at a database that is not there', () =>
  expectOneLine(
    new Scorebook(databaseUrl.replace(/scorebook_test_\w+/, '$&_gone'), { PORT: '0' }),
    /^Cannot use the database in DATABASE_URL: .*_gone.*\n$/,
  ));

it('stops at a database that a newer Scorebook has migrated', async () => {
  const book = await Scorebook.empty({ PORT: '0' });
  await book.sql(`INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
    VALUES ('newer', '', '9999_darts', now())`);
  await expectOneLine(book, /^The database holds migration 9999_darts, .* Upgrade Scorebook\.\n$/);
});

it('has every setting that it reads in docs/running.md', () => {
  const page = fs.readFileSync(path.join(ROOT, 'docs/running.md'), 'utf8');
  const read: string[] = [];
  new Settings(new Proxy({}, { get: (_environment, name) => void read.push(String(name)) }));
  expect(read).toContain('PORT');
  const platforms = ['XDG_DATA_HOME', 'LOCALAPPDATA'];
  expect(read.filter((name) => !platforms.includes(name) && !page.includes(`| \`${name}\``))).toEqual([]);
});

describe('the start that makes the admin key', () => {
  /** What it prints, and the key. */
  async function firstStart(env = {}) {
    const book = await Scorebook.empty({ SCOREBOOK_ADMIN_KEY: '', ...env });
    await (await book.spawn()).stop();
    const key = fs.readFileSync(path.join(book.env.SCOREBOOK_DATA_DIR, 'admin.key'), 'utf8').trim();
    return { printed: book.greeting + book.logged, key };
  }

  it('prints only where it is to a pipe', async () => {
    const { printed, key } = await firstStart();
    expect(printed).toMatch(/The admin key is in .*admin\.key\n/);
    expect(printed).not.toContain(key);
  });

  it('prints a link with it to a terminal', async () => {
    const { printed, key } = await firstStart({
      NODE_OPTIONS: '--import=data:text/javascript,process.stdout.isTTY=true',
    });
    expect(printed).toContain(`/#key=${key}\n`);
  });
});
