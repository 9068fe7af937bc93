import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';

/** Another process that uses the private cluster in a data folder. */
export class Holder {
  private static readonly all: Holder[] = [];
  said = '';
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly ended: Promise<unknown>;
  private readonly firstLine: Promise<string | undefined>;

  constructor(dataFolder: string, variables: NodeJS.ProcessEnv = {}) {
    this.child = spawn(process.execPath, [path.join(__dirname, 'hold-cluster.mjs'), dataFolder], {
      env: { ...process.env, ...variables },
    });
    this.child.stderr.setEncoding('utf8').on('data', (text) => (this.said += text));
    this.ended = once(this.child, 'close');
    this.firstLine = Promise.race([
      once(this.child.stdout, 'data').then(([line]) => String(line).trim()),
      this.ended.then(() => undefined),
    ]);
    Holder.all.push(this);
  }

  static async killAll(): Promise<void> {
    await Promise.all(Holder.all.splice(0).map((holder) => holder.kill()));
  }

  async url(): Promise<string> {
    const url = await this.firstLine;
    if (!url) throw new Error(this.said);
    return url;
  }

  async says(words: string): Promise<void> {
    while (!this.said.includes(words)) await once(this.child.stderr, 'data');
  }

  async leave(): Promise<void> {
    await this.url();
    this.child.stdin.end();
    await this.ended;
  }

  async kill(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.ended;
  }
}

export const pidFileIn = (dataFolder: string) => path.join(dataFolder, 'postgres/postmaster.pid');

/** PostgreSQL removes the file when it stops in good order. */
export function serverPidIn(dataFolder: string): number | undefined {
  const file = pidFileIn(dataFolder);
  return fs.existsSync(file) ? Number.parseInt(fs.readFileSync(file, 'utf8')) : undefined;
}
