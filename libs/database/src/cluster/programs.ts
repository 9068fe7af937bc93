import { execFile, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { SetupError } from '@scorebook/settings';
import type { Account } from './account';

export const OLDEST_MAJOR = 15;

const PROGRAMS = ['postgres', 'initdb', 'pg_ctl'] as const;
type Program = (typeof PROGRAMS)[number];

/** An existing cluster needs the major version that made it; a new one takes any that is recent enough. */
export interface Need {
  major: number | undefined;
  account: Account;
}

export const describeNeed = ({ major }: Need): string => `PostgreSQL ${major ?? `${OLDEST_MAJOR} or later`}`;

/** One installation of PostgreSQL, and the user who runs it. */
export class Programs {
  private constructor(
    private readonly folder: string,
    private readonly account: Account,
  ) {}

  /** The first of `folders` that meets the need. */
  static among(folders: string[], need: Need): Programs | undefined {
    return folders.map((folder) => new Programs(folder, need.account)).find((found) => found.are(need.major));
  }

  pathOf(program: Program): string {
    return path.resolve(this.folder, process.platform === 'win32' ? `${program}.exe` : program);
  }

  /** Variables such as PGDATA and PGPORT are meant for another server, and Scorebook's own hold secrets. */
  get spawnOptions() {
    const kept = Object.entries(process.env).filter(([name]) => !/^(PG|SCOREBOOK_)/.test(name));
    const env = { ...Object.fromEntries(kept), LC_ALL: 'C' };
    return { ...this.account, env, cwd: path.parse(this.pathOf('postgres')).root, windowsHide: true };
  }

  async run(program: Program, ...args: string[]): Promise<void> {
    try {
      await promisify(execFile)(this.pathOf(program), args, this.spawnOptions);
    } catch (error) {
      const { stderr, message } = error as { stderr?: string; message: string };
      throw new SetupError(
        `PostgreSQL's ${program} failed: ${(stderr || message).trim().replace(/\s+/g, ' ')}`,
      );
    }
  }

  private are(major: number | undefined): boolean {
    if (!PROGRAMS.every((program) => fs.existsSync(this.pathOf(program)))) return false;
    const { stdout } = spawnSync(this.pathOf('postgres'), ['--version'], this.spawnOptions);
    const found = Number(/\(PostgreSQL\) (\d+)/.exec(String(stdout))?.[1]);
    return major === undefined ? found >= OLDEST_MAJOR : found === major;
  }
}
