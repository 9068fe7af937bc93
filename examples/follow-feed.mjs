// Prints every event once, in order, and keeps its place in a file so that the next run goes on from there.
//
//   node follow-feed.mjs place.txt [--once]
//
// With --once it stops at the end of the log. It needs SCOREBOOK_URL, and any key in SCOREBOOK_KEY.
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';

const { SCOREBOOK_URL = 'http://127.0.0.1:3000', SCOREBOOK_KEY = '' } = process.env;
const { values, positionals } = parseArgs({ options: { once: { type: 'boolean' } }, allowPositionals: true });
const [placeFile = 'place.txt'] = positionals;

/** @typedef {{ position: number, type: string, recordedBy: string, data: object }} Event */

/**
 * Your own work goes here. A crash can hand it a page twice, unless it saves the position with its results.
 * @param {Event} event
 */
function handle({ position, type, recordedBy }) {
  console.log(`${position} ${type} by ${recordedBy}`);
}

/**
 * The next page, however many tries it takes.
 * @param {number} position
 * @returns {Promise<Event[]>}
 */
async function eventsAfter(position) {
  const url = new URL(`${SCOREBOOK_URL}/v1/events?after=${position}&limit=1000`);
  const headers = { Authorization: `Bearer ${SCOREBOOK_KEY}` };
  for (;;) {
    const response = await fetch(url, { headers, signal: AbortSignal.timeout(30_000) }).catch(
      () => undefined,
    );
    const text = await response?.text().catch(() => undefined);
    if (text && response?.ok) return JSON.parse(text).items;
    if (text && response && response.status < 500 && response.status !== 429) {
      console.error(JSON.parse(text).detail);
      process.exit(1);
    }
    console.error(`${response?.status ?? 'No answer'}; trying again.`);
    await sleep(1000 * (Number(response?.headers.get('Retry-After')) || 1));
  }
}

let position = fs.existsSync(placeFile) ? Number(fs.readFileSync(placeFile, 'utf8')) : 0;
for (;;) {
  const events = await eventsAfter(position);
  for (const event of events) {
    handle(event);
    position = event.position;
  }
  if (events.length > 0) {
    fs.writeFileSync(`${placeFile}.next`, String(position));
    fs.renameSync(`${placeFile}.next`, placeFile);
  } else if (values.once) break;
  else await sleep(1000);
}
