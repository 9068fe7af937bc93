import fs from 'node:fs';

const ABOVE_SPORTS = [['record-book'], ['webhooks', 'backups', 'proofs'], ['reports'], ['competitions']];
const BELOW_SPORTS = [
  ['imports'],
  ['contests'],
  ['players'],
  ['event-store'],
  ['access'],
  ['database'],
  ['tables', 'fields', 'files'],
  ['settings', 'refusal'],
];
// Any other library is a sport, so a new one needs no line here.
const NAMED = [...ABOVE_SPORTS, ...BELOW_SPORTS].flat();
const SPORTS = fs.readdirSync(new URL('libs', import.meta.url)).filter((lib) => !NAMED.includes(lib));

/** A library imports only from the layers after its own. */
const LAYERS = [...ABOVE_SPORTS, SPORTS, ...BELOW_SPORTS];

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    ...LAYERS.map((layer, depth) => ({
      name: 'imports-point-down',
      severity: 'error',
      from: { path: `^libs/(${layer.join('|')})/` },
      to: {
        path: `^(apps|libs/(${LAYERS.slice(0, depth + 1)
          .flat()
          .join('|')}))/`,
        pathNot: '^libs/$1/',
      },
    })),
  ],
  options: {
    // Imports of types alone count too.
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    exclude: ['node_modules', '^dist/', '^libs/database/src/generated/'],
  },
};
