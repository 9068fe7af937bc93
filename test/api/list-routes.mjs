import { subscribe } from 'node:diagnostics_channel';
import fs from 'node:fs';

// Loaded into a server by routes.e2e.ts: lists all that the router is given.
subscribe('fastify.initialization', ({ fastify }) => {
  fastify.addHook('onRoute', ({ method, url }) => {
    for (const each of [method].flat()) fs.appendFileSync(process.env.TEST_ROUTES_FILE, `${each} ${url}\n`);
  });
});
