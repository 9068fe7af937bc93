import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import type { IncomingMessage } from 'node:http';
import https from 'node:https';
import path from 'node:path';
import { scratchFolder } from '../support/postgres';
import { until } from '../support/until';
import { deployed } from './deploy';

/** With these it listens on one port of loopback, calls nobody, and changes nothing outside its folder. */
const CONFINED = [
  'admin off',
  'default_bind 127.0.0.1',
  'auto_https disable_redirects',
  'local_certs',
  'skip_install_trust',
  'ocsp_stapling off',
];

/** The Caddyfile of deploy/, in real Caddy. */
export class Caddy {
  logged = '';
  private readonly folder = scratchFolder();
  private readonly process: ChildProcess;

  constructor(
    private readonly publicUrl: string,
    upstream: string,
  ) {
    const { folder } = this;
    const confined = deployed('Caddyfile').replace(/^\{$/m, ['{', ...CONFINED].join('\n'));
    if (!confined.includes('admin off')) throw new Error('The Caddyfile has no block of global options.');
    fs.writeFileSync(path.join(folder, 'Caddyfile'), confined);
    this.process = spawn('caddy', ['run', '--config', 'Caddyfile'], {
      cwd: folder,
      env: {
        PATH: process.env.PATH,
        HOME: folder,
        XDG_DATA_HOME: folder,
        SCOREBOOK_PUBLIC_URL: publicUrl,
        SCOREBOOK_UPSTREAM: new URL(upstream).host,
      },
    });
    this.process.on('error', (error) => (this.logged += error.message));
    this.process.stderr?.on('data', (text) => (this.logged += text));
  }

  async ready(): Promise<void> {
    await until(
      async () => this.hasEnded || (await this.request('/health').catch(() => undefined))?.resume(),
    );
    if (this.hasEnded) throw new Error(`Caddy did not start: ${this.logged}`);
  }

  /** Settles when the headers arrive. The certificate is checked against Caddy's own authority. */
  async request(route: string, { body, ...options }: https.RequestOptions & { body?: Buffer } = {}) {
    const ca = fs.readFileSync(path.join(this.folder, 'caddy/pki/authorities/local/root.crt'));
    const request = https.request(new URL(route, this.publicUrl), {
      ca,
      family: 4,
      agent: false,
      ...options,
    });
    const [response] = await once(request.end(body), 'response');
    return response as IncomingMessage;
  }

  async stop(): Promise<void> {
    if (this.hasEnded) return;
    this.process.kill();
    await once(this.process, 'close');
  }

  private get hasEnded(): boolean {
    return this.process.exitCode !== null;
  }
}
