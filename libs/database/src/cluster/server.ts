import { type ChildProcess, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '@scorebook/settings';
import { type Account, handOver } from './account';
import { LOOPBACK } from './address';
import { codeOf } from './notice';
import { isServerOf } from './processes';
import type { Programs } from './programs';

const IS_WINDOWS = process.platform === 'win32';
const POLL_MS = 10;
const PATIENCE_MS = 600_000;
const LARGEST_LOG_BYTES = 5_000_000;
const PID_FILE = { name: 'postmaster.pid', pidLine: 0, statusLine: 7 };

const SETTINGS = [
  `listen_addresses=${LOOPBACK}`,
  'unix_socket_directories=',
  // An error, its statement and its details can quote a player's name, which erasure could not reach in a log.
  'log_min_messages=log',
  'log_min_error_statement=panic',
  'log_error_verbosity=terse',
  // The default kind of shared memory is deleted by systemd (RemoveIPC) when its user logs out.
  ...(IS_WINDOWS ? [] : ['dynamic_shared_memory_type=mmap']),
];

/** The PostgreSQL process of one cluster, whoever started it. */
export class Server {
  private readonly pidFile: string;
  private readonly logFile: string;

  constructor(
    private readonly folder: string,
    private readonly programs: Programs,
    private readonly account: Account,
  ) {
    this.pidFile = path.join(folder, PID_FILE.name);
    this.logFile = path.join(folder, 'server.log');
  }

  /** Waits out a start or a stop that is under way. */
  async isRunning(): Promise<boolean> {
    await this.waitWhile(() => this.status() === 'changing');
    return this.status() !== 'stopped';
  }

  /** For a server that is not running, so whatever lock file is there is stale. */
  async start(port: number): Promise<void> {
    fs.rmSync(this.pidFile, { force: true });
    const logStart = this.prepareLog();
    const settings = [`port=${port}`, ...SETTINGS].flatMap((setting) => ['-c', setting]);
    const child = IS_WINDOWS ? this.spawnThroughPgCtl(settings) : this.spawnDetached(settings);
    child.on('error', () => undefined).unref();
    await this.waitWhile(() => child.exitCode === null && !child.signalCode && this.status() !== 'ready');
    if (this.status() === 'ready') return;
    throw new SetupError(`PostgreSQL did not start: ${this.complaintSince(logStart)} (see ${this.logFile}).`);
  }

  async stop(mode: 'fast' | 'immediate' = 'fast'): Promise<void> {
    await this.programs.run('pg_ctl', 'stop', '--no-wait', `--mode=${mode}`, `--pgdata=${this.folder}`);
    await this.waitWhile(() => this.status() !== 'stopped');
  }

  /** It outlives this process for the others' sake, and Ctrl-C at the terminal does not reach it. */
  private spawnDetached(settings: string[]): ChildProcess {
    const log = this.openLog();
    const child = spawn(this.programs.pathOf('postgres'), ['-D', this.folder, ...settings], {
      ...this.programs.spawnOptions,
      detached: true,
      stdio: ['ignore', log, log],
    });
    fs.closeSync(log);
    return child;
  }

  /**
   * On Windows only pg_ctl can shed an administrator's rights, which PostgreSQL refuses. Detached, each of the
   * server's processes would open a console window; this way they share a hidden one.
   */
  private spawnThroughPgCtl(settings: string[]): ChildProcess {
    const wait = ['--wait', `--timeout=${PATIENCE_MS / 1000}`];
    const args = ['start', ...wait, '-D', this.folder, '-l', this.logFile, '-o', settings.join(' ')];
    return spawn(this.programs.pathOf('pg_ctl'), args, { ...this.programs.spawnOptions, stdio: 'ignore' });
  }

  private status(): 'stopped' | 'changing' | 'ready' {
    let lines: string[];
    try {
      lines = fs.readFileSync(this.pidFile, 'utf8').split('\n');
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return 'stopped';
      throw error;
    }
    if (!isServerOf(Math.abs(Number(lines[PID_FILE.pidLine])), this.folder)) return 'stopped';
    return lines[PID_FILE.statusLine]?.trim() === 'ready' ? 'ready' : 'changing';
  }

  private async waitWhile(condition: () => boolean): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    while (condition()) {
      if (Date.now() > deadline)
        throw new SetupError(`PostgreSQL is stuck starting or stopping; see ${this.logFile}.`);
      await sleep(POLL_MS);
    }
  }

  /** Gives the place in the log at which this start's lines will begin. */
  private prepareLog(): number {
    const older = `${this.logFile}.old`;
    // A log written under other settings may quote names that have since been erased.
    for (const file of [this.logFile, older])
      if (fs.existsSync(file) && fs.readFileSync(file).includes(' ERROR:  ')) fs.rmSync(file);
    if ((fs.statSync(this.logFile, { throwIfNoEntry: false })?.size ?? 0) > LARGEST_LOG_BYTES)
      fs.renameSync(this.logFile, older);
    fs.closeSync(this.openLog());
    handOver(this.logFile, this.account);
    return fs.statSync(this.logFile).size;
  }

  private openLog(): number {
    const { O_WRONLY, O_APPEND, O_CREAT, O_NOFOLLOW } = fs.constants;
    return fs.openSync(this.logFile, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW, 0o600);
  }

  private complaintSince(offset: number): string {
    const written = fs.readFileSync(this.logFile).subarray(offset).toString().trim();
    return /(?:FATAL|PANIC): +(.*)/.exec(written)?.[1] ?? (written.split('\n')[0] || 'it gave no reason');
  }
}
