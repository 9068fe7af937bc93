import { pathToFileURL } from 'node:url';
import { ready } from './ready.mjs';
import { inCheckout } from './setup/checkout.mjs';
import { runTool } from './setup/run.mjs';

await ready();
await runTool('typescript', ['tsc', '--project', 'bench']);
await import(pathToFileURL(inCheckout('.build/bench/main.js')).href);
