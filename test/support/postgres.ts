import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { Client } from 'pg';

export interface OwnCluster {
  /** An empty database, at the same address after every `start`. */
  url: string;
  /** Ends the server without a checkpoint, so that the next start has to recover. */
  crash(): Promise<void>;
  start(): Promise<void>;
  stop(): Promise<void>;
}

/** The URL of a new empty database on the server that this run's tests share. */
export async function createDatabase(template = 'template0'): Promise<string> {
  const name = fromSetUp('PREFIX') + randomBytes(6).toString('hex');
  const url = new URL(fromSetUp('SERVER'));
  await queryOnce(url.href, `CREATE DATABASE ${name} TEMPLATE ${template} ENCODING 'UTF8'`);
  url.pathname = name;
  return url.href;
}

/** A copy of one that the set-up has migrated, which is far quicker than migrating. */
export const createMigratedDatabase = (): Promise<string> => createDatabase(fromSetUp('TEMPLATE'));

/** Drops the databases that this run created, and no others. */
export async function dropDatabases(): Promise<void> {
  const server = fromSetUp('SERVER');
  const ours = `SELECT datname FROM pg_database WHERE starts_with(datname, '${fromSetUp('PREFIX')}')`;
  for (const { datname } of await queryOnce<{ datname: string }>(server, ours)) {
    await queryOnce(server, `DROP DATABASE ${datname} WITH (FORCE)`);
  }
}

/** A new folder that an unprivileged PostgreSQL can reach, removed when the run ends. */
export function scratchFolder(): string {
  const folder = fs.mkdtempSync(fromSetUp('SCRATCH') + path.sep);
  fs.chmodSync(folder, 0o755);
  return folder;
}

/** A server for one test to crash. Nothing but `start` brings it back. */
export async function startOwnCluster(): Promise<OwnCluster> {
  // Loaded here, since few test files need them.
  const { urlOf } = await import('../../libs/database/src/cluster/address');
  const { Cluster } = await import('../../libs/database/src/cluster/cluster');
  const { DATABASE, Lease } = await import('../../libs/database/src/cluster/lease');
  const cluster = await Cluster.in(scratchFolder(), process.env.SCOREBOOK_PG_BIN || undefined);
  await cluster.run();
  const { address, server } = cluster;
  // The first lease creates the database.
  await (await Lease.take(address)).drop();
  const end = async (mode: 'fast' | 'immediate') => {
    if (await server.isRunning()) await server.stop(mode);
  };
  return {
    url: urlOf(address, DATABASE),
    crash: () => end('immediate'),
    start: () => cluster.runOn(address.port),
    stop: () => end('fast'),
  };
}

/** The rows of one statement, on a connection of its own. */
export async function queryOnce<Row extends object>(url: string, sql: string): Promise<Row[]> {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query<Row>(sql)).rows;
  } finally {
    await client.end();
  }
}

function fromSetUp(name: 'SCRATCH' | 'SERVER' | 'PREFIX' | 'TEMPLATE'): string {
  const value = process.env[`TEST_RUN_${name}`];
  if (!value) throw new Error('Only tests named *.e2e.ts or *.browser.ts under test/ can use PostgreSQL.');
  return value;
}
