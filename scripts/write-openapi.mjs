import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { eventSchemas } from './event-schemas.mjs';
import { inCheckout, PROGRAM, ready } from './ready.mjs';

// Brings event-data.json up to date, and then openapi.json, from a server on a throwaway database.
await ready();
const write = (/** @type {string} */ file, /** @type {unknown} */ json) =>
  fs.writeFileSync(inCheckout(file), `${JSON.stringify(json, null, 2)}\n`);
write('event-data.json', eventSchemas());
const data = fs.mkdtempSync(path.join(os.tmpdir(), 'scorebook-openapi-'));
fs.chmodSync(data, 0o755);
const server = spawn(process.execPath, [PROGRAM, 'serve', '--host', '127.0.0.1', '--port', '0'], {
  env: { ...process.env, DATABASE_URL: '', SCOREBOOK_DATA_DIR: data },
  stdio: ['ignore', 'pipe', 'inherit'],
});
const ended = once(server, 'close');
try {
  const [greeting] = await Promise.race([once(server.stdout, 'data'), ended]);
  const url = /listening on (\S+)/.exec(String(greeting))?.[1];
  if (!url) throw new Error('The server did not start.');
  write('openapi.json', await (await fetch(`${url}/openapi.json`)).json());
} finally {
  server.kill();
  await ended;
  fs.rmSync(data, { recursive: true });
}
