import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { SetupError } from '@scorebook/settings';
import { type Account, handOver } from './account';
import { codeOf, reasonOf } from './notice';

export const LOOPBACK = '127.0.0.1';
export const OWNING_ROLE = 'scorebook';

/** Kept in the cluster's own folder, so that the two are made, moved and copied together. */
const ADDRESS_FILE = 'scorebook.json';

export interface Address {
  port: number;
  password: string;
}

export function urlOf({ port, password }: Address, database: string): string {
  return `postgresql://${OWNING_ROLE}:${password}@${LOOPBACK}:${port}/${database}?sslmode=disable`;
}

export function readAddress(clusterFolder: string): Address {
  const file = path.join(clusterFolder, ADDRESS_FILE);
  try {
    const { port, password } = JSON.parse(fs.readFileSync(file, 'utf8')) as Partial<Address>;
    if (typeof port !== 'number' || typeof password !== 'string') throw new TypeError();
    return { port, password };
  } catch (error) {
    const reason = codeOf(error) ? reasonOf(error) : 'it is damaged';
    throw new SetupError(`Cannot read PostgreSQL's port and password from ${file}: ${reason}.`);
  }
}

export function writeAddress(clusterFolder: string, address: Address, account: Account): void {
  const file = path.join(clusterFolder, ADDRESS_FILE);
  const draft = `${file}.new`;
  fs.rmSync(draft, { force: true });
  fs.writeFileSync(draft, `${JSON.stringify(address)}\n`, { mode: 0o600, flag: 'wx', flush: true });
  handOver(draft, account);
  fs.renameSync(draft, file);
}

/** From below the range that systems lend to outgoing connections, so it is likely to be free next time too. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(20_000, 32_000);
    if (!(await isTaken(port))) return port;
  }
}

export async function isTaken(port: number): Promise<boolean> {
  const probe = net.createServer((socket) => socket.destroy()).listen(port, LOOPBACK);
  try {
    await once(probe, 'listening');
  } catch (error) {
    if (codeOf(error) === 'EADDRINUSE' || codeOf(error) === 'EACCES') return true;
    throw new SetupError(`PostgreSQL needs to listen on ${LOOPBACK}: ${reasonOf(error)}.`);
  }
  await once(probe.close(), 'close');
  return false;
}
