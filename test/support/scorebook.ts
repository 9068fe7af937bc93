import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { type Environment, type Output, loadedProgram } from './loaded-program';
import { createMigratedDatabase, queryOnce, scratchFolder } from './postgres';

export const ROOT = path.join(__dirname, '../..');
export const PROGRAM = path.join(ROOT, 'dist/apps/cli/src/main.js');
/** The API's, as the build writes it. */
export const DESCRIPTION = path.join(ROOT, '.build/openapi.json');
export const ADMIN_KEY = 'a-key-for-the-tests-0123456789';

/** Node reads these as it starts, so a test that sets one gets a process of its own. */
const READ_AT_START = ['NODE_OPTIONS', 'TZ'];

interface Ended {
  status: number | null;
  stdout: string;
  stderr: string;
}

interface Options {
  /** An object is sent as JSON. */
  body?: unknown;
  /** Null sends none. */
  key?: string | null;
  headers?: Record<string, string>;
}

/** The built program on a database, used as a club would use it. It runs in this process unless it is spawned. */
export class Scorebook {
  readonly env: Environment;
  /** Where the server listens, once started. */
  url = '';
  /** Its process, if it was spawned. */
  server?: ChildProcess;
  /** What a spawned server printed once it was ready. */
  greeting = '';
  /** All that the server has written to standard error. */
  logged = '';
  private loaded?: { stop(): Promise<void> };

  constructor(
    readonly databaseUrl: string,
    env: Environment = {},
  ) {
    this.env = {
      ...process.env,
      DATABASE_URL: databaseUrl,
      SCOREBOOK_DATA_DIR: scratchFolder(),
      SCOREBOOK_ADMIN_KEY: ADMIN_KEY,
      SCOREBOOK_RATE_LIMIT: '0',
      ...env,
    };
  }

  /** On a new database that has the tables, with no server running. */
  static async empty(env?: Environment): Promise<Scorebook> {
    return new Scorebook(await createMigratedDatabase(), env);
  }

  static async serving(env?: Environment): Promise<Scorebook> {
    return (await Scorebook.empty(env)).start();
  }

  async start(port = 0): Promise<this> {
    if (this.needsProcess) return this.spawn(port);
    const server = await loadedProgram.serve(this.env, port, (line) => (this.logged += line));
    [this.loaded, this.url] = [server, server.url];
    return this;
  }

  /** Starts the server as a process, for a test of signals or crashes. That takes a second or two. */
  async spawn(port = 0): Promise<this> {
    const server = spawn(process.execPath, [PROGRAM, 'serve', '--port', String(port)], { env: this.env });
    this.server = server;
    server.stderr.on('data', (text) => (this.logged += text));
    this.greeting = await new Promise((resolve, reject) => {
      server.stdout.on('data', (text) => resolve(String(text)));
      server.once('close', () => reject(new Error(`The server did not start: ${this.logged}`)));
    });
    this.url = /listening on (\S+)/.exec(this.greeting)?.[1] ?? '';
    return this;
  }

  /** Gives a spawned server's exit status. */
  async stop(signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> {
    const { server, loaded } = this;
    this.loaded = undefined;
    await loaded?.stop();
    if (server && server.exitCode === null && !server.signalCode) {
      server.kill(signal);
      await once(server, 'close');
    }
    return server?.exitCode ?? null;
  }

  async request(method: string, route: string, { body, key = ADMIN_KEY, headers }: Options = {}) {
    const isJson = typeof body === 'object' && !(body instanceof FormData || body instanceof Uint8Array);
    const response = await fetch(this.url + route, {
      method,
      headers: {
        ...(key !== null && { authorization: `Bearer ${key}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: (isJson ? JSON.stringify(body) : body) as RequestInit['body'],
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isAnswerJson = bytes.length > 0 && response.headers.get('content-type')?.includes('json');
    const { status, headers: answerHeaders } = response;
    return {
      status,
      headers: answerHeaders,
      bytes,
      body: isAnswerJson ? JSON.parse(String(bytes)) : undefined,
    };
  }

  /** Whatever the answer is. */
  attempt(command: string, body: unknown, options?: Options) {
    return this.request('POST', `/v1/commands/${command}`, { body, ...options });
  }

  /** The answer's body, or an error unless it is 200. */
  async send(command: string, body: unknown, options?: Options) {
    return bodyOf(await this.attempt(command, body, options), command);
  }

  async get(route: string, options?: Options) {
    return bodyOf(await this.request('GET', route, options), route);
  }

  upload(
    command: string,
    fileName: string,
    content: string | Uint8Array,
    fields: Record<string, string> = {},
  ) {
    const form = new FormData();
    for (const [name, value] of Object.entries(fields)) form.append(name, value);
    form.append('file', new Blob([content as string]), fileName);
    return this.attempt(command, form);
  }

  async run(...args: string[]): Promise<Ended> {
    if (this.needsProcess || loadedProgram.isBusy()) return this.runSpawned(...args);
    const printed = { stdout: '', stderr: '' };
    const onOutput = (to: Output, text: string) => (printed[to] += text);
    const status = await loadedProgram.run(args, { env: { ...this.env }, onOutput });
    return { status, ...printed };
  }

  /** As a process, for a subcommand that waits for a signal, or to see that it exits. */
  async runSpawned(...args: string[]): Promise<Ended> {
    const child = spawn(process.execPath, [PROGRAM, ...args], { env: this.env });
    const printed = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (printed.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (printed.stderr += text));
    const [status] = await once(child, 'close');
    return { status, ...printed };
  }

  /** What it printed, or an error unless it succeeded. */
  async output(...args: string[]): Promise<string> {
    const { status, stdout, stderr } = await this.run(...args);
    if (status !== 0)
      throw new Error(`scorebook ${args.join(' ')} exited with ${status}: ${stderr}${stdout}`);
    return stdout;
  }

  async createKey(name: string, role: string): Promise<string> {
    return (await this.output('keys', 'create', name, '--role', role)).trim();
  }

  /** As the database's owner. */
  sql<Row extends object = Record<string, unknown>>(statement: string): Promise<Row[]> {
    return queryOnce<Row>(this.databaseUrl, statement);
  }

  async head(): Promise<number> {
    const [row] = await this.sql('SELECT coalesce(max(position), 0)::int AS position FROM log.events');
    return Number(row?.position);
  }

  private get needsProcess(): boolean {
    return READ_AT_START.some((name) => this.env[name] !== process.env[name]);
  }
}

function bodyOf(answer: Awaited<ReturnType<Scorebook['request']>>, what: string) {
  if (answer.status !== 200) throw new Error(`${what} answered ${answer.status}: ${String(answer.bytes)}`);
  return answer.body;
}
