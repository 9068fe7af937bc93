import type { Server as HttpServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { DailyBackup } from '@scorebook/backups';
import { Writer } from '@scorebook/event-store';
import type { Installation } from '@scorebook/record-book';
import { SetupError } from '@scorebook/settings';
import { Dispatcher } from '@scorebook/webhooks';
import { createApplication } from './application';
import { createLog } from './log';
import { OUTAGES } from './status/outages';
import { OpenStreams } from './streams/open-streams';

const LONGEST_GOODBYE_MS = 7_000;

const CANNOT_LISTEN: Record<string, string> = {
  EADDRINUSE: 'the port is taken. Stop what is using it, or choose another with --port or PORT',
  EACCES: 'this user may not use that port. Choose one above 1023 with --port or PORT',
  EADDRNOTAVAIL: 'that is not an address of this machine. Check --host and SCOREBOOK_HOST',
  ENOTFOUND: 'there is no such host. Check --host and SCOREBOOK_HOST',
};

export interface Server {
  url: string;
  /** Takes no more requests, and finishes those in hand. */
  stop(): Promise<void>;
}

export async function startServer(installation: Installation, host: string, port: number): Promise<Server> {
  const log = createLog(installation.settings.logLevel);
  installation.database.health.on('change', (condition) => {
    if (condition === 'ok') log.info('The database is ready again');
    else log.warn(OUTAGES[condition].logged);
  });
  const app = await createApplication(installation, log);
  await app.init();
  try {
    await app.listen(port, host);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new SetupError(`Cannot listen on ${host}:${port}: ${CANNOT_LISTEN[code] ?? message}.`);
  }
  app.get(Dispatcher).start((error) => log.error({ error }, 'A webhook could not be served'));
  app.get(DailyBackup).start((reason) => log.error({ reason }, 'The daily backup failed'));
  const http: HttpServer = app.getHttpServer();
  const [streams, writer] = [app.get(OpenStreams), app.get(Writer)];

  return {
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
      await writer.finish();
    },
  };
}
