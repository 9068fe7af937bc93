import { setTimeout as sleep } from 'node:timers/promises';
import type { AdminKey } from '@scorebook/access';
import type { Database } from '@scorebook/database';
import { type Settings, parsePort } from '@scorebook/settings';
import type { Command } from 'commander';
import { print, tell } from '../output/print';
import { withProgressBar } from '../output/progress-bar';
import { ENDING_SIGNALS } from '../record-book';
import { examples, expecting } from '../usage';

/** With the moment that follows it, within the 10 seconds that Docker allows. */
const LONGEST_STOP_MS = 8_000;
const LAST_MOMENT_MS = 700;

interface Flags {
  port?: number;
  host?: string;
}

export function addTo(program: Command): void {
  program
    .command('serve')
    .description('serve the API and the web app')
    .option('--port <port>', 'instead of PORT, or 3000', expecting('from 0 to 65535', parsePort))
    .option(
      '--host <address>',
      'instead of SCOREBOOK_HOST, or 127.0.0.1',
      expecting('an address', (text) => text || undefined),
    )
    .addHelpText('after', examples('serve', 'serve --host 0.0.0.0 --port 8080'))
    .action(serve);
}

async function serve(flags: Flags): Promise<void> {
  // The handlers stay, since npm passes on a Ctrl-C that the terminal has already delivered.
  const ending = new Promise((resolve) => {
    for (const signal of ENDING_SIGNALS) process.on(signal, resolve);
  });
  let database: Database | undefined;
  void ending.then(() => exitInTime(() => database?.abandon()));
  const { startServer } = await import('../../../api/src/index.js');
  const server = await withProgressBar(({ show }) =>
    startServer({ onOpen: (opened) => (database = opened), upgradeProgress: show }, flags),
  );
  const { url, adminKey, settings } = server;
  await print(
    `Scorebook listening on ${url}\n${aboutKey(adminKey, settings.publicUrl ?? url)}\n${aboutToday(settings)}\n`,
  );
  await ending;
  await server.stop();
}

/** Whatever is still in hand by then is a transaction, which commits whole or is rolled back. */
async function exitInTime(abandon: () => Promise<void> | undefined): Promise<void> {
  await sleep(LONGEST_STOP_MS, undefined, { ref: false });
  tell('Stopping without waiting any longer for the database. No command that was answered is lost.');
  await Promise.race([abandon(), sleep(LAST_MOMENT_MS)]);
  process.exit();
}

function aboutToday({ calendar }: Settings): string {
  return `Today is ${calendar.today()} in ${calendar.timeZone}; SCOREBOOK_TIME_ZONE sets the zone`;
}

function aboutKey(admin: AdminKey | undefined, url: string): string {
  if (!admin?.file) return 'The admin key is the one in SCOREBOOK_ADMIN_KEY';
  const where = `The admin key is in ${admin.file}`;
  // Anything but a terminal may be a log that others read.
  if (!admin.isNew || !process.stdout.isTTY) return where;
  const reachable = url.replace(/\/\/(0\.0\.0\.0|\[::\]):/, '//localhost:');
  return `${where}\nSign in as admin: ${reachable}/#key=${admin.key}`;
}
