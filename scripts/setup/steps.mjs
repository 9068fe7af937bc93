import fs from 'node:fs';
import path from 'node:path';
import { filesIn, inCheckout, PROGRAM, readJson, ROOT, WORKSHOP } from './checkout.mjs';
import { publish } from './publish.mjs';
import { runTool } from './run.mjs';

/**
 * @typedef {object} Step
 * @property {string} name
 * @property {string} doing
 * @property {string[]} inputs Files and folders, from the checkout's root.
 * @property {string[]} outputs
 * @property {() => Promise<void>} run
 */

/** @type {Step} */
const client = {
  name: 'client',
  doing: 'Generating the Prisma client…',
  inputs: ['prisma/schema.prisma'],
  outputs: ['libs/database/src/generated'],
  // Prisma would download a schema engine that `generate` never runs; any existing file stands in for it.
  run: () =>
    runTool('prisma', ['prisma', 'generate', '--no-hints'], {
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      CHECKPOINT_DISABLE: '1',
    }),
};

/** @type {Step} */
const program = {
  name: 'program',
  doing: 'Compiling Scorebook…',
  inputs: ['apps/api', 'apps/cli', 'libs', 'tsconfig.json', 'nest-cli.json', 'package.json'],
  outputs: ['dist/apps', 'dist/libs'],
  async run() {
    const draft = emptyDraft('program');
    try {
      await runTool('@nestjs/cli', ['nest', 'build', '--path', 'scripts/tsconfig.build.json']);
    } catch (error) {
      // Like tsc itself, keep what was emitted in spite of type errors. The build still fails.
      if (fs.existsSync(draft)) publishProgram(draft);
      throw error;
    }
    publishProgram(draft);
  },
};

const API_TYPES = '.build/web-api.d.ts';

/** @type {Step} */
const apiTypes = {
  name: 'api-types',
  doing: "Generating the web app's types…",
  inputs: ['openapi.json'],
  outputs: [API_TYPES],
  async run() {
    const { default: typesOf, astToString } = await import('openapi-typescript');
    const types = await typesOf(readJson(inCheckout('openapi.json')), { defaultNonNullable: false });
    fs.writeFileSync(inCheckout(API_TYPES), astToString(types));
  },
};

/** @type {Step} */
const web = {
  name: 'web',
  doing: 'Building the web app…',
  inputs: ['apps/web'],
  outputs: ['dist/web'],
  async run() {
    const draft = emptyDraft('web');
    const args = ['build', 'apps/web', '--outDir', draft, '--emptyOutDir', '--logLevel', 'warn'];
    await runTool('vite', ['vite', ...args], { NODE_ENV: 'production' });
    publish(draft, inCheckout('dist/web'));
  },
};

const hasWebApp = filesIn(inCheckout('apps/web')).some((file) =>
  path.basename(file).startsWith('vite.config.'),
);

export const STEPS = hasWebApp ? [client, program, apiTypes, web] : [client, program];

/** @param {string} name */
function emptyDraft(name) {
  const draft = path.join(WORKSHOP, name);
  fs.rmSync(draft, { recursive: true, force: true });
  return draft;
}

/** @param {string} draft */
function publishProgram(draft) {
  const main = path.join(draft, path.relative(path.join(ROOT, 'dist'), PROGRAM));
  if (fs.existsSync(main)) fs.chmodSync(main, 0o755);
  for (const part of ['libs', 'apps']) publish(path.join(draft, part), inCheckout('dist', part));
}
