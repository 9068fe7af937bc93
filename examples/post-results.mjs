// Records a lane's results for a day: a line of standard input for each game, with each name and its total.
//
//   printf '%s\n' 'Ann=171, Bob=150' 'Ann=188, Bob=203' | node post-results.mjs 7 2024-11-15
//
// It is safe to run again after any failure. It needs SCOREBOOK_URL, and a scorer's key in SCOREBOOK_KEY.
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const { SCOREBOOK_URL = 'http://127.0.0.1:3000', SCOREBOOK_KEY = '' } = process.env;
const [lane, playedOn] = process.argv.slice(2);
const TRIES = 8;

/**
 * A refusal is final. Anything else may or may not have been recorded, so it is sent again under the same id.
 * @param {object} body
 * @returns {Promise<{ game?: { result: string }, detail?: string }>}
 */
async function record(body) {
  for (let tried = 0; tried < TRIES; tried++) {
    try {
      const response = await fetch(`${SCOREBOOK_URL}/v1/commands/RecordGameResult`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${SCOREBOOK_KEY}`, 'Content-Type': 'application/json' },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(30_000),
      });
      if (response.status < 500 && ![408, 429].includes(response.status))
        return JSON.parse(await response.text());
      await sleep(1000 * Number(response.headers.get('Retry-After') ?? 1));
    } catch {
      await sleep(250 * 2 ** tried);
    }
  }
  return { detail: 'Scorebook does not answer. Run this again later.' };
}

for (const [index, line] of (await text(process.stdin)).trim().split('\n').entries()) {
  const cards = line.split(',').map((card) => card.split('='));
  const number = index + 1;
  const { game, detail } = await record({
    // Made from what the game is, so that a later run has the same one.
    commandId: `${playedOn} lane ${lane} game ${number}`,
    ...{ playedOn, lane, number },
    players: cards.map(([name]) => name),
    scores: cards.map(([, total]) => Number.parseInt(total ?? '')),
  });
  if (game) console.log(`Game ${number}: ${game.result}`);
  else {
    console.error(`Game ${number}: ${detail}`);
    process.exit(1);
  }
}
