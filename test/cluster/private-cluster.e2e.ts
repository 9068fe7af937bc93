import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { accountFor } from '../../libs/database/src/cluster/account';
import { freePort, readAddress, writeAddress } from '../../libs/database/src/cluster/address';
import { queryOnce, scratchFolder } from '../support/postgres';
import { Holder, pidFileIn, serverPidIn } from './holder';

const BREAKS = [{ points: 147 }];
const portOf = (url: string) => Number(new URL(url).port);

let setUp: string;

beforeAll(async () => {
  const { folder, holder } = await folderInUse(scratchFolder());
  await queryOnce(await holder.url(), 'DROP TABLE breaks');
  await holder.leave();
  setUp = folder;
});

/** A copy takes a tenth as long as setting a cluster up. */
async function copyOfCluster() {
  const folder = scratchFolder();
  const cluster = path.join(folder, 'postgres');
  execFileSync('cp', ['-a', path.join(setUp, 'postgres'), cluster]);
  writeAddress(cluster, { ...readAddress(cluster), port: await freePort() }, accountFor());
  return folder;
}

/** A data folder whose running cluster holds one table. */
async function folderInUse(given?: string) {
  const folder = given ?? (await copyOfCluster());
  const holder = new Holder(folder);
  const url = await holder.url();
  await queryOnce(url, 'CREATE TABLE breaks AS SELECT 147 AS points');
  return { folder, holder, url, pid: Number(serverPidIn(folder)) };
}

afterEach(() => Holder.killAll());

describe('a new private cluster', () => {
  it('is durable, speaks UTF-8, and answers only on loopback and to its password', async () => {
    const folder = scratchFolder();
    const url = await new Holder(folder, { LANG: '', PGDATA: '/elsewhere', PGPORT: '1' }).url();
    const names = "'fsync', 'listen_addresses', 'server_encoding', 'unix_socket_directories'";
    expect(
      await queryOnce(url, `SELECT setting FROM pg_settings WHERE name IN (${names}) ORDER BY name`),
    ).toEqual(['on', '127.0.0.1', 'UTF8', ''].map((setting) => ({ setting })));
    const guess = Object.assign(new URL(url), { password: 'scorebook' }).href;
    await expect(queryOnce(guess, 'SELECT')).rejects.toThrow('password authentication failed');
    expect(fs.statSync(path.join(folder, 'postgres/scorebook.json')).mode & 0o077).toBe(0);
  });

  it('keeps no shared memory that systemd would delete at logout', async () => {
    const { url, pid } = await folderInUse();
    expect(await queryOnce(url, 'SHOW dynamic_shared_memory_type')).toEqual([
      { dynamic_shared_memory_type: 'mmap' },
    ]);
    if (process.platform === 'linux')
      expect(fs.readFileSync(`/proc/${pid}/maps`, 'utf8')).not.toContain('/dev/shm/PostgreSQL');
  });

  it('keeps names out of its log, and discards a log that may hold some', async () => {
    const { folder, holder, url } = await folderInUse();
    const log = path.join(folder, 'postgres/server.log');
    for (const failing of ["SELECT 'Zebedee'::int", 'SELECT Zebedee', "DO $$ BEGIN RAISE 'Zebedee'; END $$"])
      await expect(queryOnce(url, failing)).rejects.toThrow(/zebedee/i);
    await holder.leave();
    expect(fs.readFileSync(log, 'utf8')).toMatch(/^(?!.*zebedee).*ready to accept connections/is);

    for (const file of [log, `${log}.old`])
      fs.appendFileSync(file, '[7] ERROR:  column "Zebedee" does not exist\n');
    await new Holder(folder).url();
    expect(fs.readFileSync(log, 'utf8')).not.toContain('Zebedee');
    expect(fs.existsSync(`${log}.old`)).toBe(false);
  });

  it('stops with its process, and comes back at the same address', async () => {
    const { folder, holder, url } = await folderInUse(
      path.join(scratchFolder(), "St Ann's Café/record book"),
    );
    await holder.leave();
    expect(serverPidIn(folder)).toBeUndefined();
    const next = new Holder(folder);
    expect(await next.url()).toBe(url);
    expect(await queryOnce(url, 'TABLE breaks')).toEqual(BREAKS);
    expect(next.said).toBe('');
  });

  it('is made afresh after a first start that was cut short', async () => {
    const folder = scratchFolder();
    fs.mkdirSync(path.join(folder, '.initdb-cut/cluster/base'), { recursive: true });
    const first = new Holder(folder);
    await first.says('Setting up');
    await first.kill();
    const { url } = await folderInUse(folder);
    expect(await queryOnce(url, 'TABLE breaks')).toEqual(BREAKS);
    expect(fs.readdirSync(folder)).not.toContain('.initdb-cut');
  });
});

describe('several processes', () => {
  it('make one cluster between them, which the last to leave stops', async () => {
    const folder = scratchFolder();
    const [last, ...others] = Array.from({ length: 6 }, () => new Holder(folder));
    const urls = await Promise.all([last, ...others].map((holder) => holder.url()));
    expect(new Set(urls).size).toBe(1);
    const pid = serverPidIn(folder);
    await Promise.all(others.map((holder) => holder.leave()));
    expect(serverPidIn(folder)).toBe(pid);
    await last.leave();
    expect(serverPidIn(folder)).toBeUndefined();
    expect(fs.readdirSync(folder)).toEqual(['postgres']);
  });

  it('come and go at once without stopping it under each other', async () => {
    const { folder, holder } = await folderInUse();
    await holder.leave();
    const visit = async () => {
      const visitor = new Holder(folder);
      const rows = await queryOnce(await visitor.url(), 'TABLE breaks');
      await visitor.leave();
      return { rows, said: visitor.said };
    };
    const thrice = async () => [await visit(), await visit(), await visit()];
    const visits = await Promise.all([thrice(), thrice(), thrice(), thrice()]);
    expect(visits.flat()).toEqual(Array(12).fill({ rows: BREAKS, said: '' }));
    expect(serverPidIn(folder)).toBeUndefined();
  });
});

describe('after a fault', () => {
  it('adopts the cluster that a killed process left running, and stops it', async () => {
    const { folder, holder, url, pid } = await folderInUse();
    await holder.kill();
    const heir = new Holder(folder);
    expect(await heir.url()).toBe(url);
    expect(serverPidIn(folder)).toBe(pid);
    await heir.leave();
    expect(serverPidIn(folder)).toBeUndefined();
  });

  it('recovers from a power cut, though the old process id now belongs to another program', async () => {
    const { folder, holder, pid } = await folderInUse();
    await holder.kill();
    process.kill(pid, 'SIGKILL');
    const lockFile = fs.readFileSync(pidFileIn(folder), 'utf8');
    fs.writeFileSync(pidFileIn(folder), lockFile.replace(/^\d+/, String(process.pid)));
    const stale = path.join(folder, '.lock');
    fs.mkdirSync(stale);
    fs.utimesSync(stale, 0, 0);
    expect(await queryOnce(await new Holder(folder).url(), 'TABLE breaks')).toEqual(BREAKS);
  });

  it('brings a killed PostgreSQL back for the processes that are using it', async () => {
    const { folder, holder, url, pid } = await folderInUse();
    const second = new Holder(folder);
    await second.url();
    process.kill(pid, 'SIGKILL');
    await Promise.all([holder.says('is back'), second.says('is back')]);
    await holder.leave();
    expect(await queryOnce(url, 'TABLE breaks')).toEqual(BREAKS);
    await second.leave();
    expect(serverPidIn(folder)).toBeUndefined();
  });

  it('moves to a free port when its own is taken, and stays there', async () => {
    const { folder, holder, url } = await folderInUse();
    await holder.leave();
    const squatter = net.createServer().listen(portOf(url), '127.0.0.1').unref();
    await once(squatter, 'listening');
    const moved = new Holder(folder);
    const newUrl = await moved.url();
    expect(await queryOnce(newUrl, 'TABLE breaks')).toEqual(BREAKS);
    await moved.leave();
    expect(moved.said).toContain(`Port ${portOf(url)} is taken`);
    squatter.close();
    expect(await new Holder(folder).url()).toBe(newUrl);
  });
});

describe('a data folder that cannot be used', () => {
  it('is refused when it is a file', async () => {
    const file = path.join(scratchFolder(), 'notes.txt');
    fs.writeFileSync(file, '');
    await expect(new Holder(file).url()).rejects.toThrow(/^SetupError: Scorebook cannot write to the folder/);
  });

  it('is left alone when its postgres folder is something else', async () => {
    const folder = scratchFolder();
    fs.mkdirSync(path.join(folder, 'postgres/notes'), { recursive: true });
    await expect(new Holder(folder).url()).rejects.toThrow(/^SetupError: .* is not a PostgreSQL cluster/);
    expect(fs.readdirSync(path.join(folder, 'postgres'))).toEqual(['notes']);
  });

  it.each([
    ['scorebook.json', '{"port', /^SetupError: Cannot read PostgreSQL's port and password .* damaged/],
    ['scorebook.json', '{}', /^SetupError: Cannot read PostgreSQL's port and password .* damaged/],
    ['PG_VERSION', '', /^SetupError: .* is not a PostgreSQL cluster/],
    ['postgresql.conf', 'shared_buffers = plenty', /^SetupError: PostgreSQL did not start: .*server\.log/],
  ])('names the cause when %s holds "%s"', async (file, text, cause) => {
    const { folder, holder } = await folderInUse();
    await holder.leave();
    fs.writeFileSync(path.join(folder, 'postgres', file), text);
    await expect(new Holder(folder, { PATH: '' }).url()).rejects.toThrow(cause);
  });
});
