import fs from 'node:fs';
import os from 'node:os';

const { paths } = JSON.parse(
  fs.readFileSync(new URL('tsconfig.json', import.meta.url), 'utf8'),
).compilerOptions;

const project = {
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true, useDefineForClassFields: false },
          // The compiler resolves the aliases, since moduleNameMapper does not reach the global set-up.
          baseUrl: import.meta.dirname,
          // The web app's own alias is for its specs.
          paths: { ...paths, '@bowling/*': ['./libs/bowling/src/domain/*'] },
        },
      },
    ],
  },
  modulePathIgnorePatterns: ['<rootDir>/dist', '<rootDir>/.build'],
};

// Jest runs a project's global set-up only when one of its tests is to run, so unit tests start no database.
const withDatabase = {
  ...project,
  testEnvironment: '<rootDir>/test/support/environment.cjs',
  globalSetup: '<rootDir>/test/support/global-setup.ts',
  globalTeardown: '<rootDir>/test/support/global-teardown.ts',
};

/** @type {import('jest').Config} */
export default {
  testTimeout: 120_000,
  // More would use up the shared server's connections.
  maxWorkers: Math.min(4, os.availableParallelism()),
  projects: [
    { ...project, displayName: 'unit', testMatch: ['<rootDir>/{apps,libs}/**/*.spec.ts'] },
    { ...withDatabase, displayName: 'e2e', testMatch: ['<rootDir>/test/**/*.e2e.ts'] },
    { ...withDatabase, displayName: 'browser', testMatch: ['<rootDir>/test/browser/**/*.browser.ts'] },
  ],
};
