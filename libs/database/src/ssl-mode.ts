import fs from 'node:fs';
import path from 'node:path';
import { SetupError } from '@scorebook/settings';
import { Client } from 'pg';
import { CONNECT_TIMEOUT_MS } from './connection';
import { isOutage } from './outage';

/** What psql tries for each mode, in order. pg tries one way only, and its `prefer` insists on TLS. */
const ATTEMPTS = new Map([
  ['disable', ['disable']],
  ['allow', ['disable', 'prefer']],
  ['prefer', ['prefer', 'disable']],
  ['require', ['require']],
  ['verify-ca', ['verify-ca']],
  ['verify-full', ['verify-full']],
  // pg's own word, which connection strings in use may hold.
  ['no-verify', ['prefer']],
]);

/** The URL with which pg connects as psql would with the one given. Left alone, it takes most modes for verify-full. */
export async function withSslModeOfPsql(url: string): Promise<string> {
  const options = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
  // `ssl` is pg's own option.
  if (options.has('ssl') && !options.has('sslmode')) return url;
  const authority = options.get('sslrootcert') ?? (process.env.PGSSLROOTCERT || usersAuthority());
  const mode =
    options.get('sslmode') ?? (process.env.PGSSLMODE || (authority === 'system' ? 'verify-full' : 'prefer'));
  const attempts = ATTEMPTS.get(mode);
  if (!attempts)
    throw new SetupError('sslmode must be disable, allow, prefer, require, verify-ca or verify-full.');
  if (authority === 'system' && mode !== 'verify-full')
    throw new SetupError('sslrootcert=system needs sslmode=verify-full.');
  if (mode === 'verify-ca' && !authority)
    throw new SetupError("sslmode=verify-ca needs the authority's certificate, in sslrootcert.");

  const inMode = (sslmode: string) => {
    const sslrootcert = authority !== 'system' && /^(require|verify)/.test(sslmode) ? authority : '';
    // Of an option given twice, pg takes the last.
    return `${url}${url.includes('?') ? '&' : '?'}${String(new URLSearchParams({ uselibpqcompat: 'true', sslmode, sslrootcert }))}`;
  };
  const isUnixSocket = new Client(inMode('disable')).host.startsWith('/');
  const [first = '', second] = (isUnixSocket ? ['disable'] : attempts).map(inMode);
  if (!second) return first;
  return tried(first).catch((error: unknown) => {
    if (isOutage(error)) throw error;
    return tried(second).catch((secondError: unknown) => {
      throw String(error).includes('does not support SSL') ? secondError : error;
    });
  });
}

/** Where psql looks for a certificate authority when none is named. */
function usersAuthority(): string {
  const { APPDATA, HOME = '/' } = process.env;
  const file = path.join(APPDATA ?? HOME, APPDATA ? 'postgresql' : '.postgresql', 'root.crt');
  return fs.existsSync(file) ? file : '';
}

async function tried(connectionString: string): Promise<string> {
  const client = new Client({ connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  try {
    await client.on('error', () => undefined).connect();
    return connectionString;
  } finally {
    await client.end();
  }
}
