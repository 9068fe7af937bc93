// Packs Scorebook, installs the tarball away from the checkout, and uses it as a club would.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import readline from 'node:readline';
import { after, before, describe, it } from 'node:test';
import { inCheckout, readJson, ROOT } from './ready.mjs';

const manifest = readJson('package.json');

const NEEDED =
  /^((package|dist\/event-data)\.json|README\.md|LICENSE|scripts\/check-node\.cjs|deploy\/[^/]+|docs\/[^/]+\.md|prisma\/migrations\/.+|dist\/web\/.+|dist\/(apps|libs)\/.+\.js)$/;
const NEVER = /\.(spec|fixture|testing)\.|\.map$/;
const ADMIN_KEY = 'a-key-for-checking-the-package';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'scorebook-package-'));
const prefix = path.join(scratch, 'prefix');
const installed = path.join(prefix, 'lib/node_modules', manifest.name);
const program = path.join(prefix, 'bin/scorebook');
const dataFolder = path.join(scratch, 'data');
const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(DATABASE_URL$|NODE_PATH$|SCOREBOOK_(?!PG_BIN$))/.test(name),
);
const atTheClub = {
  cwd: scratch,
  env: { ...Object.fromEntries(inherited), SCOREBOOK_DATA_DIR: dataFolder, SCOREBOOK_ADMIN_KEY: ADMIN_KEY },
  timeout: 120_000,
};

/** @param {string[]} args */
const scorebook = (...args) => execFileSync(program, args, { ...atTheClub, encoding: 'utf8' });

/** @param {(address: string) => Promise<void>} use */
async function whileServing(use) {
  const env = { ...atTheClub.env, PORT: '0' };
  const server = spawn(program, ['serve'], { ...atTheClub, env, stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(server, 'exit');
  try {
    await use(await addressIn(server.stdout));
  } finally {
    server.stdout.resume();
    server.kill();
    await ended;
  }
}

/** @param {NodeJS.ReadableStream} output */
async function addressIn(output) {
  for await (const line of readline.createInterface(output)) {
    const address = /http:\/\/[\w.]+:\d+/.exec(line);
    if (address) return address[0];
  }
  assert.fail('The server ended without printing its address.');
}

/** @param {string | URL} url */
async function read(url) {
  const answer = await fetch(url, { headers: { authorization: `Bearer ${ADMIN_KEY}` } });
  assert.equal(answer.status, 200, `${url} answered ${answer.status}`);
  return answer.text();
}

describe('the installed package', () => {
  before(() => {
    fs.chmodSync(scratch, 0o755);
    execFileSync('npm', ['pack', '--loglevel=error', `--pack-destination=${scratch}`], { cwd: ROOT });
    const tarball = path.join(scratch, `${manifest.name}-${manifest.version}.tgz`);
    const options = ['--global', '--ignore-scripts', '--loglevel=error', `--prefix=${prefix}`];
    execFileSync('npm', ['install', ...options, tarball], { cwd: scratch });
  });

  after(() => fs.rmSync(scratch, { recursive: true, force: true }));

  it('holds only what is needed to run', () => {
    const files = fs
      .readdirSync(installed, { recursive: true, encoding: 'utf8' })
      .filter((file) => !file.startsWith('node_modules') && fs.statSync(path.join(installed, file)).isFile());
    const spare = files.filter((file) => !NEEDED.test(file) || NEVER.test(file));
    assert.deepEqual(spare, []);
  });

  it('brings the files for going online', () => {
    assert.deepEqual(fs.readdirSync(path.join(installed, 'deploy')), fs.readdirSync(inCheckout('deploy')));
  });

  it('gives its version and help without starting a database', () => {
    assert.equal(scorebook('--version').trim(), manifest.version);
    assert.match(scorebook('--help'), /scorebook import/);
    assert.equal(fs.existsSync(dataFolder), false);
  });

  it('imports a game file, and serves the game', async () => {
    fs.writeFileSync(
      path.join(scratch, 'Game_1_2024_03_01'),
      `Ann${',10'.repeat(12)}\nBob${',4'.repeat(20)}\n`,
    );
    assert.match(scorebook('import', 'Game_1_2024_03_01'), /Winner: Ann/);
    await whileServing(async (address) => {
      assert.match(await read(`${address}/v1/bowling/games`), /"Ann"/);
      assert.match(await read(`${address}/openapi.json`), /"openapi"/);
      assert.match(await read(`${address}/docs`), /<html/i);
    });
  });

  it('serves the web app', () =>
    whileServing(async (address) => {
      const page = await read(address);
      const assets = [...page.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, asset]) => asset);
      assert.notDeepEqual(assets, []);
      for (const asset of assets) {
        assert.equal(
          await read(new URL(asset, address)),
          fs.readFileSync(inCheckout('dist/web', asset), 'utf8'),
        );
      }
    }));

  it('leaves no database running', () => {
    assert.ok(fs.existsSync(path.join(dataFolder, 'postgres/PG_VERSION')));
    assert.equal(fs.existsSync(path.join(dataFolder, 'postgres/postmaster.pid')), false);
  });
});
