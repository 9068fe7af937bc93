import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const UNIT_TESTS = ['**/*.{spec,fixture,testing}.{ts,tsx}'];

const BY_PATH = {
  regex: String.raw`^\.\./(.*/)?src(/|$)`,
  message: 'Import another app or library by its @scorebook name.',
};

const forbidImports = (...patterns) => ({
  '@typescript-eslint/no-restricted-imports': ['error', { patterns: [BY_PATH, ...patterns] }],
});

const PURE = 'The rules of a game use no framework, database, clock or chance.';

const pureDomain = [0, 1, 2].map((depth) => ({
  files: [`libs/*/src/domain/${'*/'.repeat(depth)}*.ts`],
  ignores: UNIT_TESTS,
  rules: {
    ...forbidImports(
      { regex: String.raw`^(?!\.|@scorebook/(refusal|event-store)$)`, message: PURE },
      { regex: String.raw`^(\.\./){${depth + 1}}`, message: PURE },
      { regex: '^@scorebook/event-store$', allowTypeImports: true, message: PURE },
    ),
    'no-restricted-globals': [
      'error',
      ...['Date', 'performance', 'setTimeout', 'setInterval', 'crypto', 'process', 'fetch'].map((name) => ({
        name,
        message: PURE,
      })),
    ],
    'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: PURE }],
  },
}));

export default defineConfig(
  globalIgnores(['dist', '.build', '.wireit', 'coverage', 'libs/database/src/generated']),
  { linterOptions: { reportUnusedDisableDirectives: 'error' } },
  js.configs.recommended,
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    files: ['**/*.{ts,tsx,mts}'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      // Nest knows modules and messages by their classes, which may have no fields.
      '@typescript-eslint/no-extraneous-class': 'off',
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      // Views are plain objects, declared as classes only so that OpenAPI can describe them.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        { allowNumber: true, allowAny: false, allowBoolean: false, allowNullish: false, allowRegExp: false },
      ],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['test/**/*.ts', '**/*.config.{ts,mts}', ...UNIT_TESTS],
    extends: [tseslint.configs.disableTypeChecked],
  },
  { files: ['{apps,libs}/**/*.ts'], rules: forbidImports() },
  pureDomain,
  {
    files: ['apps/web/**/*.{ts,tsx}'],
    rules: forbidImports({
      regex: '^@scorebook/|/libs/',
      message: 'The web app knows Scorebook only through its public API.',
    }),
  },
);
