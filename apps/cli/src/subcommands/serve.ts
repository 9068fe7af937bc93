import { setTimeout as sleep } from 'node:timers/promises';
import { type AdminKey, findAdminKey } from '@scorebook/access';
import { Database } from '@scorebook/database';
import { Settings, parsePort } from '@scorebook/settings';
import type { Command as Declaration } from 'commander';
import { Command } from 'nest-commander';
import { print, tell } from '../output/print';
import { withProgressBar } from '../output/progress-bar';
import { ENDING_SIGNALS } from '../record-book';
import { Subcommand, examples, expecting } from './subcommand';

const READ_TIMEOUT_MS = 30_000;
/** With the moment that follows it, within the 10 seconds that Docker allows. */
const LONGEST_STOP_MS = 8_000;
const LAST_MOMENT_MS = 700;

interface Flags {
  port?: number;
  host?: string;
}

@Command({ name: 'serve', description: 'serve the API and the web app' })
export class ServeCommand extends Subcommand<Flags> {
  protected describe(command: Declaration): void {
    command
      .option('--port <port>', 'instead of PORT, or 3000', expecting('from 0 to 65535', parsePort))
      .option(
        '--host <address>',
        'instead of SCOREBOOK_HOST, or 127.0.0.1',
        expecting('an address', (text) => text || undefined),
      )
      .addHelpText('after', examples('serve', 'serve --host 0.0.0.0 --port 8080'));
  }

  protected async perform(flags: Flags): Promise<void> {
    const settings = new Settings();
    const { host = settings.host, port = settings.port } = flags;
    // The handlers stay, since npm passes on a Ctrl-C that the terminal has already delivered.
    const ending = new Promise((resolve) => {
      for (const signal of ENDING_SIGNALS) process.on(signal, resolve);
    });
    // Loaded here, so that the other subcommands start without Fastify.
    const { startServer } = await import('../../../api/src/index.js');
    const opening = Database.open(settings, READ_TIMEOUT_MS);
    void ending.then(() => exitInTime(opening));
    const database = await opening;
    try {
      const admin = findAdminKey(settings);
      const server = await withProgressBar(({ show }) =>
        startServer({ database, settings, adminKey: admin.key, upgradeProgress: show }, host, port),
      );
      await print(
        `Scorebook listening on ${server.url}\n${aboutKey(admin, server.url)}\n${aboutToday(settings)}\n`,
      );
      await ending;
      await server.stop();
    } finally {
      await database.close();
    }
  }
}

/** Whatever is still in hand by then is a transaction, which commits whole or is rolled back. */
async function exitInTime(opening: Promise<Database>): Promise<void> {
  await sleep(LONGEST_STOP_MS, undefined, { ref: false });
  tell('Stopping without waiting any longer for the database. No command that was answered is lost.');
  await Promise.race([
    Promise.allSettled([opening.then((database) => database.abandon())]),
    sleep(LAST_MOMENT_MS),
  ]);
  process.exit();
}

function aboutToday({ calendar }: Settings): string {
  return `Today is ${calendar.today()} in ${calendar.timeZone}; SCOREBOOK_TIME_ZONE sets the zone`;
}

function aboutKey({ key, file, isNew }: AdminKey, url: string): string {
  if (!file) return 'The admin key is the one in SCOREBOOK_ADMIN_KEY';
  const reachable = url.replace(/\/\/(0\.0\.0\.0|\[::\]):/, '//localhost:');
  return `The admin key is in ${file}${isNew ? `\nSign in as admin: ${reachable}/#key=${key}` : ''}`;
}
