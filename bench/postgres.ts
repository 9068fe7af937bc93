import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { Client } from 'pg';
import { DIST } from './processes';

interface ClusterModule {
  openPrivateCluster: (options: {
    dataFolder: string;
    postgresBin?: string;
  }) => Promise<{ url: string; release: () => Promise<void> }>;
}

const nameOf = (url: string) => new URL(url).pathname.slice(1);

/** A throwaway cluster, set up exactly as Scorebook's private one is, and a folder beside it. */
export class Postgres {
  private databases = 0;

  private constructor(
    readonly folder: string,
    private readonly url: string,
    private readonly release: () => Promise<void>,
  ) {}

  static async start(): Promise<Postgres> {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'scorebook-bench-'));
    fs.chmodSync(folder, 0o755);
    const { openPrivateCluster } = createRequire(__filename)(
      path.join(DIST, 'libs/database/src/cluster'),
    ) as ClusterModule;
    const { url, release } = await openPrivateCluster({
      dataFolder: folder,
      postgresBin: process.env.SCOREBOOK_PG_BIN,
    });
    return new Postgres(folder, url, release);
  }

  async createDatabase(copyOf?: string): Promise<string> {
    const url = new URL(this.url);
    url.pathname = `bench_${++this.databases}`;
    const template = copyOf ? nameOf(copyOf) : 'DEFAULT';
    await this.query(`CREATE DATABASE ${nameOf(url.href)} TEMPLATE ${template}`);
    return url.href;
  }

  async dropDatabase(url: string): Promise<void> {
    await this.query(`DROP DATABASE ${nameOf(url)}`);
  }

  /** As autovacuum would have over the years, and so that it does not start in the middle of a round. */
  async settle(url: string): Promise<void> {
    await this.query('VACUUM ANALYZE', url);
    await this.query('CHECKPOINT');
  }

  /** Gives the first value, as text. */
  async query(statement: string, url = this.url): Promise<string> {
    const client = new Client(url);
    await client.connect();
    try {
      const results = [await client.query<unknown[]>({ text: statement, rowMode: 'array' })].flat();
      return String(results[0]?.rows[0]?.[0]);
    } finally {
      await client.end();
    }
  }

  async stop(): Promise<void> {
    await this.release();
    fs.rmSync(this.folder, { recursive: true, force: true });
  }
}
