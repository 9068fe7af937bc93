import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

/** From .build/bench. */
export const DIST = path.join(__dirname, '../../dist');
export const SCOREBOOK = path.join(DIST, 'apps/cli/src/main.js');
export const FLOOR = path.join(__dirname, 'floor.js');
export const PLAIN_READ = path.join(__dirname, 'plain-read.js');
export const HEAP_LIMIT = '--max-old-space-size=256';

export interface Server {
  url: string;
  stop(): Promise<unknown>;
}

function start(databaseUrl: string, args: string[]) {
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('SCOREBOOK_'))),
    DATABASE_URL: databaseUrl,
    SCOREBOOK_ADMIN_KEY: 'a-key-for-the-benchmark-0123456789',
    // High enough never to refuse, so that counting is still paid for.
    SCOREBOOK_RATE_LIMIT: '999999999',
  };
  const child = spawn(process.execPath, [HEAP_LIMIT, ...args], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  let complaints = '';
  child.stderr.on('data', (text: Buffer) => (complaints += text.toString()));
  const kill = () => child.kill();
  process.once('exit', kill);
  const ended = once(child, 'close').then(([status]) => {
    process.off('exit', kill);
    if (status !== 0 && !child.killed) throw new Error(`${args.join(' ')} failed: ${complaints}`);
  });
  return { child, ended };
}

/** Gives the start of what it printed. */
export async function run(databaseUrl: string, ...args: string[]): Promise<string> {
  const { child, ended } = start(databaseUrl, args);
  let printed = '';
  child.stdout.on('data', (text: Buffer) => (printed ||= text.toString()));
  await ended;
  return printed;
}

export async function serve(databaseUrl: string, program: string): Promise<Server> {
  const { child, ended } = start(databaseUrl, [program, 'serve', '--host', '127.0.0.1', '--port', '0']);
  const greeting: unknown = await Promise.race([once(child.stdout, 'data'), ended]);
  return {
    url: /listening on (\S+)/.exec(String(greeting))?.[1] ?? '',
    stop() {
      child.kill();
      return ended;
    },
  };
}

export async function createKey(databaseUrl: string, role = 'scorer', program = SCOREBOOK): Promise<string> {
  return (await run(databaseUrl, program, 'keys', 'create', 'bench', '--role', role)).trim();
}
