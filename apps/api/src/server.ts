import type { Server as HttpServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { type AdminKey, findAdminKey } from '@scorebook/access';
import { DailyBackup } from '@scorebook/backups';
import { Database } from '@scorebook/database';
import { Signer } from '@scorebook/proofs';
import { type Installation, closingOnFailure } from '@scorebook/record-book';
import { Settings, SetupError } from '@scorebook/settings';
import { Dispatcher } from '@scorebook/webhooks';
import type { DestinationStream } from 'pino';
import { createApplication } from './application';
import { LOG, type Log } from './log';
import { OUTAGES } from './status/outages';
import { OpenStreams } from './streams/open-streams';

const READ_TIMEOUT_MS = 30_000;
const LONGEST_GOODBYE_MS = 7_000;

const CANNOT_LISTEN: Record<string, string> = {
  EADDRINUSE: 'the port is taken. Stop what is using it, or choose another with --port or PORT',
  EACCES: 'this user may not use that port. Choose one above 1023 with --port or PORT',
  EADDRNOTAVAIL: 'that is not an address of this machine. Check --host and SCOREBOOK_HOST',
  ENOTFOUND: 'there is no such host. Check --host and SCOREBOOK_HOST',
};

interface Options {
  /** Instead of the settings' own. */
  host?: string;
  port?: number;
  logTo?: DestinationStream;
}

export interface Server {
  url: string;
  settings: Settings;
  adminKey?: AdminKey;
  /** Takes no more requests, finishes those in hand, and closes the database. */
  stop(): Promise<void>;
}

export function startServer(installation: Installation, options: Options): Promise<Server> {
  let found: AdminKey | undefined;
  const adminKey = (settings: Settings) => (found = findAdminKey(settings)).key;
  return closingOnFailure({ ...installation, adminKey, readTimeoutMs: READ_TIMEOUT_MS }, async (watched) => {
    const server = await listen(await createApplication(watched, options.logTo), options);
    return { ...server, adminKey: found };
  });
}

async function listen(app: NestFastifyApplication, options: Options): Promise<Server> {
  const [settings, log] = [app.get(Settings), app.get<Log>(LOG)];
  const { host = settings.host, port = settings.port } = options;
  app.get(Database).health.on('change', (condition) => {
    if (condition === 'ok') log.info('The database is ready again');
    else log.warn(OUTAGES[condition].logged);
  });
  await app.init();
  try {
    await app.listen(port, host);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new SetupError(`Cannot listen on ${host}:${port}: ${CANNOT_LISTEN[code] ?? message}.`);
  }
  app.get(Dispatcher).start((error) => log.error({ error }, 'A webhook could not be served'));
  app.get(DailyBackup).start((reason) => log.error({ reason }, 'The daily backup failed'));
  void app.get(Signer).keepUp();
  const http: HttpServer = app.getHttpServer();
  const streams = app.get(OpenStreams);

  return {
    settings,
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`,
    async stop() {
      const deadline = Date.now() + LONGEST_GOODBYE_MS;
      // A kept-alive client that never pauses would otherwise hold the server open.
      http.prependListener('request', (_request, response) => (response.shouldKeepAlive = false));
      const sweep = setInterval(() => {
        streams.endAll();
        if (Date.now() < deadline) http.closeIdleConnections();
        else http.closeAllConnections();
      }, 20);
      await app.close();
      clearInterval(sweep);
    },
  };
}
