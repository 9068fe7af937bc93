import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { scratchFolder } from '../support/postgres';

const ROOT = path.join(__dirname, '../..');
const COPIED = ['scripts', 'prisma', 'package.json', 'tsconfig.json', 'nest-cli.json'];
const ECHO = 'console.log(process.cwd(), ...process.argv.slice(2));';

/** The real set-up scripts around a program of one line, with no packages left to install. */
function smallCheckout() {
  const folder = scratchFolder();
  const write = (file: string, content: string) => {
    fs.mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    fs.writeFileSync(path.join(folder, file), content);
  };
  for (const file of COPIED) fs.cpSync(path.join(ROOT, file), path.join(folder, file), { recursive: true });
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'));
  write('apps/cli/src/main.ts', ECHO);
  write('apps/web/index.html', '');
  write('apps/web/src/offline/service-worker.ts', '');
  write('apps/web/vite.config.mts', fs.readFileSync(path.join(ROOT, 'apps/web/vite.config.mts'), 'utf8'));
  write('scripts/write-event-data.mjs', '');
  const typedIn = scratchFolder();
  const start = (...args: string[]) =>
    promisify(execFile)(process.execPath, ['scripts/start.mjs', ...args], {
      cwd: folder,
      env: { ...process.env, npm_lifecycle_event: 'start', INIT_CWD: typedIn },
    });
  return { folder, write, start, typedIn };
}

it('builds a checkout for two starts at once, and again only when its source changes', async () => {
  const { write, start, typedIn } = smallCheckout();
  const [first, second] = await Promise.all([start(), start('import', 'a file')]);
  expect([first.stdout, second.stdout]).toEqual([`${typedIn} serve\n`, `${typedIn} import a file\n`]);
  expect(first.stderr + second.stderr).toMatch(/^(Building Scorebook…\n)+$/);

  write('apps/cli/src/main.spec.ts', '');
  expect(await start()).toEqual({ stdout: `${typedIn} serve\n`, stderr: '' });

  write('apps/cli/src/main.ts', 'process.exitCode = 2;');
  await expect(start()).rejects.toMatchObject({ code: 2, stderr: 'Building Scorebook…\n' });

  write('apps/cli/src/main.ts', 'const points: number = "147";');
  await expect(start()).rejects.toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('TS2322'),
  });
});

it('ends the program when npm alone is told to end', async () => {
  const { folder, write } = smallCheckout();
  write(
    'apps/cli/src/main.ts',
    `const waiting = setTimeout(() => console.error('forgotten'), 30_000);
     process.on('SIGTERM', () => { clearTimeout(waiting); console.error('ended'); });
     console.log('ready');`,
  );
  const npm = spawn('npm', ['start', '--silent'], { cwd: folder });
  const said = text(npm.stderr);
  await once(npm.stdout, 'data');
  npm.kill('SIGTERM');
  expect(await said).toMatch(/ended\n$/);
});

describe('the version of Node.js', () => {
  const runAs = (version: string, script: string) => {
    const pretence = `data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`;
    return spawnSync(process.execPath, ['--import', pretence, script], { cwd: ROOT, encoding: 'utf8' });
  };

  it.each(['20.19.0', '22.12.0', '24.0.0', '26.1.0'])('may be %s', (version) => {
    expect(runAs(version, 'scripts/check-node.cjs')).toMatchObject({ status: 0, stderr: '' });
  });

  it.each(['18.20.8', '20.18.3', '21.7.3', '22.11.0', '23.11.0'])('may not be %s', (version) => {
    for (const script of ['scripts/start.mjs', 'dist/apps/cli/src/main.js'])
      expect(runAs(version, script)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining(`needs Node.js ^20.19 || ^22.12 || >=24, and this is ${version}.`),
      });
  });
});
