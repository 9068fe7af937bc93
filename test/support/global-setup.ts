import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Pool } from 'pg';
import { openPrivateCluster } from '../../libs/database/src/cluster';
import { accountFor } from '../../libs/database/src/cluster/account';
import { notice, reasonOf } from '../../libs/database/src/cluster/notice';
import { findOrInstallPrograms } from '../../libs/database/src/cluster/search';
import { migrate } from '../../libs/database/src/migrations';
import { sweepScratch, type TestRun, type TestServer } from './global-teardown';
import { createDatabase, dropDatabases, queryOnce, scratchFolder } from './postgres';

const POSTGRES_IMAGE = 'postgres:17-alpine';
const OWNERS_SETTING = /^(DATABASE_URL$|SCOREBOOK_(?!PG_BIN$))/;

const postgresBin = process.env.SCOREBOOK_PG_BIN || undefined;

export default async function setUp(): Promise<void> {
  for (const name of Object.keys(process.env)) {
    if (OWNERS_SETTING.test(name)) Reflect.deleteProperty(process.env, name);
  }
  const scratch = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'scorebook-test-')));
  fs.chmodSync(scratch, 0o755);
  sweepEvenIfInterrupted(scratch);
  process.env.TEST_RUN_SCRATCH = scratch;
  process.env.TEST_RUN_PREFIX = `scorebook_test_${randomBytes(4).toString('hex')}_`;
  // A test that forgets to name a database still stays out of the real data folder.
  process.env.SCOREBOOK_DATA_DIR = path.join(scratch, 'data');

  const elsewhere = givenServer() ?? (await container());
  if (elsewhere) await provideForOwnClusters();
  const server = elsewhere ?? (await openPrivateCluster({ dataFolder: scratchFolder(), postgresBin }));
  process.env.TEST_RUN_SERVER = server.url;
  (globalThis as TestRun).testRun = { scratch, server };
  if (!process.env.TEST_DATABASE_URL) await doWithoutDurability(server.url);
  process.env.TEST_RUN_TEMPLATE = await makeTemplate();
}

/** This server is thrown away. The tests that crash one start their own. */
async function doWithoutDurability(url: string): Promise<void> {
  for (const setting of ['fsync', 'full_page_writes', 'autovacuum'])
    await queryOnce(url, `ALTER SYSTEM SET ${setting} = off`);
  await queryOnce(url, 'SELECT pg_reload_conf()');
}

async function makeTemplate(): Promise<string> {
  const connectionString = await createDatabase();
  const pool = new Pool({ connectionString });
  await migrate(pool).finally(() => pool.end());
  return new URL(connectionString).pathname.slice(1);
}

function givenServer(): TestServer | undefined {
  const url = process.env.TEST_DATABASE_URL;
  return url ? { url, release: dropDatabases } : undefined;
}

async function container(): Promise<TestServer | undefined> {
  // Testcontainers takes a second to load.
  if (!process.env.DOCKER_HOST && spawnSync('docker', ['version']).status !== 0) return undefined;
  const { getContainerRuntimeClient } = await import('testcontainers');
  if (!(await getContainerRuntimeClient().catch(() => undefined))) return undefined;
  const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
  try {
    const started = await new PostgreSqlContainer(POSTGRES_IMAGE).start();
    return { url: started.getConnectionUri(), release: () => started.stop() };
  } catch (error) {
    notice(`Docker could not run ${POSTGRES_IMAGE}, so the tests do without it: ${reasonOf(error)}`);
    return undefined;
  }
}

/** Some tests start a cluster of their own. They would all try to install PostgreSQL at once, without asking. */
async function provideForOwnClusters(): Promise<void> {
  try {
    await findOrInstallPrograms({ major: undefined, account: accountFor() }, postgresBin);
  } catch (error) {
    notice(`The tests that start their own PostgreSQL will fail. ${reasonOf(error)}`);
  }
}

/** A private cluster is detached, so Ctrl-C alone would leave it running. */
function sweepEvenIfInterrupted(scratch: string): void {
  process.once('exit', () => sweepScratch(scratch));
  process.once('SIGINT', () => process.exit(130));
  process.once('SIGTERM', () => process.exit(143));
}
