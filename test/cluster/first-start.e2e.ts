import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { scratchFolder } from '../support/postgres';

const ROOT = path.join(__dirname, '../..');
const COPIED = ['scripts', 'prisma/schema.prisma', 'package.json', 'tsconfig.json', 'nest-cli.json'];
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
  write('package-lock.json', '{ "packages": {} }');
  write('apps/cli/src/main.ts', ECHO);
  const typedIn = scratchFolder();
  const start = (...args: string[]) =>
    promisify(execFile)(process.execPath, ['scripts/start.mjs', ...args], {
      cwd: folder,
      env: { ...process.env, npm_lifecycle_event: 'start', INIT_CWD: typedIn },
    });
  return { folder, write, start, typedIn };
}

it('builds a checkout once, and again only when its source changes', async () => {
  const { write, start, typedIn } = smallCheckout();
  const [first, second] = await Promise.all([start(), start('import', 'a file')]);
  expect([first.stdout, second.stdout]).toEqual([`${typedIn} serve\n`, `${typedIn} import a file\n`]);
  expect((first.stderr + second.stderr).match(/Compiling/g)).toHaveLength(1);

  write('apps/cli/src/main.spec.ts', '');
  expect(await start()).toEqual({ stdout: `${typedIn} serve\n`, stderr: '' });

  write('apps/cli/src/main.ts', 'process.exitCode = 2;');
  await expect(start()).rejects.toMatchObject({ code: 2, stderr: 'Compiling Scorebook…\n' });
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
