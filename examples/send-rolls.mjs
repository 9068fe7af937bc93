// Records one game from a lane: a line of standard input for each ball, giving the pins that fell.
//
//   printf '%s\n' 10 7 3 | node send-rolls.mjs Ann Bob
//
// It needs SCOREBOOK_URL, and a scorer's key in SCOREBOOK_KEY.
import { randomUUID } from 'node:crypto';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const { SCOREBOOK_URL = 'http://127.0.0.1:3000', SCOREBOOK_KEY = '' } = process.env;
const commands = new URL(`${SCOREBOOK_URL}/v1/commands/`);

/** @typedef {{ players: { name: string, total: number }[], result: string | null }} Game */

/**
 * Sends a command until it is answered. Every try has the same key, so it is recorded only once.
 * @param {string} command
 * @param {object} body
 * @returns {Promise<Game>}
 */
async function send(command, body) {
  const headers = { Authorization: `Bearer ${SCOREBOOK_KEY}`, 'Idempotency-Key': randomUUID() };
  for (let pause = 0.25; ; pause = Math.min(2 * pause, 10)) {
    const answer = await post(command, headers, body).catch(() => undefined);
    if (answer?.status === 200) return JSON.parse(answer.text).game;
    if (answer && answer.status < 500 && ![408, 429].includes(answer.status))
      fail(JSON.parse(answer.text).detail);
    console.error(`${command}: ${answer?.status ?? 'no answer'}; trying again.`);
    await sleep(1000 * (answer?.retryAfter || pause));
  }
}

/**
 * @param {string} command
 * @param {Record<string, string>} headers
 * @param {object} body
 */
async function post(command, headers, body) {
  const response = await fetch(new URL(command, commands), {
    method: 'POST',
    headers: { ...headers, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(30_000),
  });
  const retryAfter = Number(response.headers.get('Retry-After'));
  return { status: response.status, retryAfter, text: await response.text() };
}

/** @param {string} why */
function fail(why) {
  console.error(why);
  process.exit(1);
}

const gameId = randomUUID();
await send('StartGame', { gameId, players: process.argv.slice(2) });
for await (const line of createInterface({ input: process.stdin })) {
  if (line.trim() === '') continue;
  const game = await send('RollBall', { gameId, pins: Number(line) });
  console.log(game.players.map(({ name, total }) => `${name} ${total}`).join(', '));
  if (game.result) console.log(`Result: ${game.result}`);
}
