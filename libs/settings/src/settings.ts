import os from 'node:os';
import path from 'node:path';
import { Calendar } from './calendar';

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'];
const SHORTEST_ADMIN_KEY = 24;

/** Something about this installation that its owner has to put right. The message is the whole report. */
export class SetupError extends Error {}

/** The environment, checked once. An empty variable counts as unset. */
export class Settings {
  readonly databaseUrl: string | undefined;
  /** The database's host and port as tools outside reach it, where that differs from DATABASE_URL. */
  readonly sqlAddress: string | undefined;
  readonly dataFolder: string;
  /** Where a server backs itself up each day; nothing if it does not. */
  readonly backupFolder: string | undefined;
  readonly postgresBin: string | undefined;
  readonly port: number;
  readonly host: string;
  /** Where people reach the server, for links. It is never taken from a request. */
  readonly publicUrl: string | undefined;
  readonly adminKey: string | undefined;
  readonly publicRead: boolean;
  readonly calendar: Calendar;
  readonly rateLimit: number;
  readonly corsOrigins: string[];
  readonly trustedProxies: string | undefined;
  readonly logLevel: string;

  constructor(environment: NodeJS.ProcessEnv = process.env) {
    const read = <T>(name: string, expected: string, parse: (text: string) => T | undefined) => {
      const text = environment[name]?.trim();
      if (!text) return undefined;
      // The value is left out of the message: it may be a secret.
      const value = parse(text);
      if (value === undefined) throw new SetupError(`${name} must be ${expected}.`);
      return value;
    };
    const text = (name: string) => read(name, 'text', String);

    this.databaseUrl = read(
      'DATABASE_URL',
      'a URL like postgresql://user:password@host/database',
      postgresUrl,
    );
    this.sqlAddress = read(
      'SCOREBOOK_SQL_ADDRESS',
      'a host and port, like db.club.example:5432',
      hostAndPort,
    );
    this.dataFolder = path.resolve(text('SCOREBOOK_DATA_DIR') ?? platformDataFolder(environment));
    const backups =
      text('SCOREBOOK_BACKUP_DIR') ?? (this.databaseUrl ? 'off' : path.join(this.dataFolder, 'backups'));
    this.backupFolder = backups.toLowerCase() === 'off' ? undefined : path.resolve(backups);
    this.postgresBin = text('SCOREBOOK_PG_BIN');
    this.port = read('PORT', 'a number from 0 to 65535', parsePort) ?? 3000;
    this.host = text('SCOREBOOK_HOST') ?? '127.0.0.1';
    this.publicUrl = read(
      'SCOREBOOK_PUBLIC_URL',
      'an address without a path, like https://league.example',
      siteAddress,
    );
    this.adminKey = read(
      'SCOREBOOK_ADMIN_KEY',
      `${SHORTEST_ADMIN_KEY} or more ASCII characters, without spaces`,
      (key) => (key.length >= SHORTEST_ADMIN_KEY && /^[!-~]+$/.test(key) ? key : undefined),
    );
    this.publicRead = read('SCOREBOOK_PUBLIC_READ', 'true or false', trueOrFalse) ?? false;
    this.calendar =
      read('SCOREBOOK_TIME_ZONE', 'a time zone like Europe/London', calendarIn) ?? new Calendar(undefined);
    this.rateLimit =
      read('SCOREBOOK_RATE_LIMIT', 'a number of requests a minute, or 0 for no limit', wholeNumber) ?? 6000;
    this.corsOrigins =
      read('SCOREBOOK_CORS_ORIGINS', 'origins like https://club.example, separated by commas', origins) ?? [];
    this.trustedProxies = text('SCOREBOOK_TRUSTED_PROXIES');
    this.logLevel =
      read('LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, (level) =>
        LOG_LEVELS.find((known) => known === level.toLowerCase()),
      ) ?? 'info';
  }
}

export function parsePort(text: string): number | undefined {
  const port = wholeNumber(text);
  return port !== undefined && port <= 65_535 ? port : undefined;
}

function wholeNumber(text: string): number | undefined {
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

function trueOrFalse(text: string): boolean | undefined {
  return /^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : undefined;
}

function postgresUrl(text: string): string | undefined {
  return /^postgres(ql)?:\/\//.test(text) ? text : undefined;
}

function hostAndPort(text: string): string | undefined {
  return /^([\w.-]+|\[[\da-f:]+\])(:\d{1,5})?$/i.test(text) ? text : undefined;
}

function calendarIn(timeZone: string): Calendar | undefined {
  try {
    return new Calendar(timeZone);
  } catch {
    return undefined;
  }
}

function siteAddress(text: string): string | undefined {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  return url && url.href === `${url.origin}/` ? url.origin : undefined;
}

function origins(text: string): string[] | undefined {
  const listed = text.split(',').map((origin) => origin.trim().replace(/\/$/, ''));
  return listed.every((origin) => URL.canParse(origin) && new URL(origin).origin === origin)
    ? listed
    : undefined;
}

function platformDataFolder(environment: NodeJS.ProcessEnv): string {
  // PostgreSQL will not run as root, and no other user can enter root's home.
  if (process.getuid?.() === 0) return '/var/lib/scorebook';
  const home = os.homedir();
  if (process.platform === 'darwin') return path.join(home, 'Library/Application Support/scorebook');
  if (process.platform === 'win32') return path.join(environment.LOCALAPPDATA || home, 'scorebook');
  return path.join(environment.XDG_DATA_HOME || path.join(home, '.local/share'), 'scorebook');
}
