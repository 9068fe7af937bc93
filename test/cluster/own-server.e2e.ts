import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { Database } from '@scorebook/database';
import { Settings } from '@scorebook/settings';
import { accountFor, handOver } from '../../libs/database/src/cluster/account';
import { freePort } from '../../libs/database/src/cluster/address';
import { type OwnCluster, queryOnce, scratchFolder, startOwnCluster } from '../support/postgres';
import { until } from '../support/until';

const PGBOUNCER = '/usr/sbin/pgbouncer';

let cluster: OwnCluster;

beforeAll(async () => (cluster = await startOwnCluster()));
afterAll(() => cluster.stop());

async function isEncrypted(DATABASE_URL: string): Promise<boolean> {
  const database = await Database.open(new Settings({ DATABASE_URL }));
  const asked = database.pool.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()');
  return (await asked.finally(() => database.close())).rows[0].ssl;
}

describe('sslmode means what it does to psql', () => {
  const withOptions = (options: string) => cluster.url.replace('sslmode=disable', options);

  /** Self-signed, and for another host. */
  function makeCertificate() {
    const folder = scratchFolder();
    const [key, certificate] = [path.join(folder, 'key'), path.join(folder, 'certificate')];
    const request = 'req -x509 -nodes -newkey rsa:2048 -subj /CN=elsewhere.example'.split(' ');
    execFileSync('openssl', [...request, '-keyout', key, '-out', certificate], { stdio: 'ignore' });
    handOver(key, accountFor());
    return { key, certificate };
  }

  it('on a server without TLS', async () => {
    for (const options of ['', 'sslmode=allow', 'sslmode=prefer'])
      expect(await isEncrypted(withOptions(options))).toBe(false);
    await expect(isEncrypted(withOptions('sslmode=require'))).rejects.toThrow('does not support SSL');
    await expect(isEncrypted(withOptions('sslmode=yes'))).rejects.toThrow('sslmode must be');
    await expect(isEncrypted(withOptions('').replace(/:\w+@/, ':wrong@'))).rejects.toThrow('password');
  });

  it('on a server with a certificate of its own making', async () => {
    const { key, certificate } = makeCertificate();
    for (const setting of [`ssl_key_file = '${key}'`, `ssl_cert_file = '${certificate}'`, 'ssl = on'])
      await queryOnce(cluster.url, `ALTER SYSTEM SET ${setting}`);
    await cluster.stop();
    await cluster.start();

    for (const options of ['sslmode=disable', 'sslmode=allow'])
      expect(await isEncrypted(withOptions(options))).toBe(false);
    for (const options of [
      '',
      'sslmode=require',
      'sslmode=no-verify',
      `sslmode=verify-ca&sslrootcert=${certificate}`,
    ])
      expect(await isEncrypted(withOptions(options))).toBe(true);
    for (const [options, cause] of [
      ['sslmode=verify-ca', 'sslrootcert'],
      ['sslmode=verify-full', 'self-signed'],
      ['sslrootcert=system', 'self-signed'],
      [`sslmode=require&sslrootcert=${makeCertificate().certificate}`, 'self-signed'],
      [`sslmode=verify-full&sslrootcert=${certificate}`, 'does not match'],
    ])
      await expect(isEncrypted(withOptions(options))).rejects.toThrow(cause);
  });
});

(fs.existsSync(PGBOUNCER) ? it : it.skip)('PgBouncer is refused unless it is in session mode', async () => {
  const { port, username, password } = new URL(cluster.url);
  const target = `host=127.0.0.1 port=${port} dbname=scorebook user=${username} password=${password}`;
  const [settings, ownPort] = [path.join(scratchFolder(), 'pgbouncer.ini'), await freePort()];
  const modes = ['session', 'transaction', 'statement'].map(
    (mode) => `${mode} = ${target} pool_mode=${mode}`,
  );
  const listening = [
    'listen_addr = 127.0.0.1',
    `listen_port = ${ownPort}`,
    'unix_socket_dir =',
    'auth_type = any',
  ];
  fs.writeFileSync(settings, ['[databases]', ...modes, '[pgbouncer]', ...listening].join('\n'));
  const pooler = spawn(PGBOUNCER, [settings], { ...accountFor(), stdio: 'ignore' });
  const through = (mode: string) => `postgresql://${username}@127.0.0.1:${ownPort}/${mode}`;
  try {
    await until(() => queryOnce(through('session'), 'SELECT').catch(() => false));
    await expect(isEncrypted(through('session'))).resolves.toEqual(expect.any(Boolean));
    for (const mode of ['transaction', 'statement'])
      await expect(isEncrypted(through(mode))).rejects.toThrow('pool_mode = session');
  } finally {
    pooler.kill();
    await once(pooler, 'close');
  }
});
