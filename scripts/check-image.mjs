// Follows the Dockerfile without Docker: builds from just what .dockerignore lets through, and runs what it copies.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, it } from 'node:test';
import { inCheckout, PROGRAM, readJson, ROOT } from './ready.mjs';

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'scorebook-image-'));
const [stage, image] = [path.join(scratch, 'stage'), path.join(scratch, 'image')];
const read = (/** @type {string} */ file) => fs.readFileSync(inCheckout(file), 'utf8');

const RULES = read('.dockerignore').match(/^[^#\n].*/gm) ?? [];

/**
 * As Docker has it: the last rule that matches the file, or a folder above it, decides.
 * @param {string} file
 */
function isLetThrough(file) {
  const matches = (/** @type {string} */ rule) => {
    const pattern = rule
      .replace(/^!/, '')
      .replace(/\*\*\/|\*|\./g, (sign) => ({ '*': '[^/]*', '.': '\\.' })[sign] ?? '(.*/)?');
    return new RegExp(`^${pattern}(/|$)`).test(file);
  };
  return file === '' || (RULES.findLast(matches)?.startsWith('!') ?? true);
}

after(() => fs.rmSync(scratch, { recursive: true, force: true }));

it('builds the image, whose program runs', () => {
  fs.cpSync(ROOT, stage, { recursive: true, filter: (file) => isLetThrough(path.relative(ROOT, file)) });
  fs.symlinkSync(inCheckout('node_modules'), path.join(stage, 'node_modules'));
  execFileSync('npm', ['run', '--silent', 'build'], { cwd: stage });
  for (const [, from, to] of read('Dockerfile').matchAll(
    /^COPY --from=build \/opt\/scorebook\/(\S+) (\S+)$/gm,
  ))
    fs.cpSync(path.join(stage, from), path.join(image, to), { recursive: true });

  const program = path.join(image, path.relative(ROOT, PROGRAM));
  assert.equal(
    execFileSync(program, ['--version'], { encoding: 'utf8' }).trim(),
    readJson('package.json').version,
  );
  for (const file of ['dist/web/index.html', 'dist/event-data.json', 'prisma/migrations'])
    assert.ok(fs.existsSync(path.join(image, file)), `The image lacks ${file}.`);
});

it('gives Compose no password and no time zone by default', () => {
  const compose = read('docker-compose.yml');
  assert.deepEqual(compose.match(/\$\{POSTGRES_PASSWORD../g), ['${POSTGRES_PASSWORD:?']);
  assert.match(compose, /SCOREBOOK_TIME_ZONE: \$\{SCOREBOOK_TIME_ZONE:\?/);
});
