// Receives a webhook, checks each message's signature, and prints the results and their highlights.
//
//   WEBHOOK_SECRET=whsec_… node receive-webhooks.mjs 8080
//
// The secret is in the answer to POST /v1/webhooks. It needs the npm package standardwebhooks.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';

/** @typedef {{ position: number, kind: string, id: string, status: string, highlights: Highlight[] }} Result */
/** @typedef {{ type: string, player: string, value: number }} Highlight */

const webhook = new Webhook(process.env.WEBHOOK_SECRET ?? '');

/** A message can come twice, and a result again after a correction. Keep this in your own database. */
const positions = /** @type {Map<string, number>} */ (new Map());

/** @param {Result} result */
function handle({ position, kind, id, status, highlights }) {
  if (positions.get(id) === position) return;
  positions.set(id, position);
  console.log(`${kind} ${id} is ${status}`);
  for (const { type, player, value } of highlights) console.log(`  ${type}: ${player}, ${value}`);
}

const server = createServer((request, response) => {
  // The signature is of the body as it was sent, so it is checked before anything parses it.
  const headers = /** @type {Record<string, string>} */ (request.headers);
  void text(request)
    .then((body) => handle(/** @type {Result} */ (webhook.verify(body, headers))))
    .then(
      () => response.writeHead(204).end(),
      () => response.writeHead(400).end(),
    );
}).listen(Number(process.argv[2] ?? 8080), '127.0.0.1', () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Receiving on http://127.0.0.1:${port}/`);
});
