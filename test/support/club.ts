import fs from 'node:fs';
import path from 'node:path';
import { scratchFolder } from './postgres';
import { Scorebook } from './scorebook';

/** A server for all the tests of one file, which keep apart by their own names and days. */
export function sharedServer(): Scorebook {
  const club = new Scorebook('');
  beforeAll(async () => {
    Object.assign(club, await Scorebook.empty());
    await club.start();
  });
  afterAll(() => club.stop());
  return club;
}

/** The rolls of a game without a strike or a spare that scores `score`, up to 90. */
export function openGame(score: number): number[] {
  return Array.from({ length: 10 }, (_, frame) => [Math.max(0, Math.min(9, score - 9 * frame)), 0]).flat();
}

/** A number stands for an open game of that score. */
export type Cards = Record<string, number | number[]>;

export function gameFile(cards: Cards): string {
  return Object.entries(cards)
    .map(([name, card]) => [JSON.stringify(name), ...(Array.isArray(card) ? card : openGame(card))].join())
    .join('\n');
}

/** The body of an ImportGameFile. */
export function gameOf(day: string, number: number, cards: Cards, more = {}) {
  return { fileName: `Game_${number}_${day.replaceAll('-', '_')}`, content: gameFile(cards), ...more };
}

/** Plays steps written like `pot red, hit black, in-off blue, concede Ann`, and gives the frame after them. */
export async function play(club: Scorebook, frameId: string, steps: string) {
  const commands = { pot: 'PotBall', hit: 'HitBall', miss: 'MissBall', 'in-off': 'InOff' };
  let answer;
  for (const step of steps.split(', ')) {
    const [verb, ...words] = step.split(' ');
    answer = await (verb === 'concede'
      ? club.send('ConcedeFrame', { frameId, player: words.join(' ') })
      : club.send(commands[verb as keyof typeof commands], { frameId, colour: words[0] }));
  }
  return answer.frame;
}

/** Starts a frame and plays those steps. */
export async function frameOf(club: Scorebook, start: object, steps?: string) {
  const { frame } = await club.send('StartFrame', start);
  return steps ? play(club, frame.id, steps) : frame;
}

/** A query's rows, each as a list of its values. */
export async function rowsOf(club: Scorebook, query: string): Promise<unknown[][]> {
  return (await club.sql(query)).map((row) => Object.values(row));
}

/** The items of a list, a page at a time. `route` has a query string. */
export async function pagesOf(club: Scorebook, route: string, field = 'id'): Promise<unknown[][]> {
  const pages = [];
  for (let cursor = ''; ;) {
    const { items, next } = await club.get(route + cursor);
    pages.push(items.map((item: Record<string, unknown>) => item[field]));
    if (next === null) return pages;
    cursor = `&cursor=${next}`;
  }
}

/** Every row of every table, the log included, as text. */
export async function everythingIn(club: Scorebook): Promise<string> {
  const tables = await club.sql<{ name: string }>(
    `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
     WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`,
  );
  const rows = tables.map(({ name }) => `SELECT '${name} ' || t::text FROM ${name} t`);
  return (await rowsOf(club, `${rows.join(' UNION ALL ')} ORDER BY 1`)).join('\n');
}

/** Sends a command that must leave every table as it was, and gives the answer's status and body. */
export async function withoutTrace(club: Scorebook, command: string, body: object, key?: string) {
  const before = await everythingIn(club);
  const answer = await club.attempt(command, body, { key });
  expect(await everythingIn(club)).toBe(before);
  return { status: answer.status, ...answer.body };
}

export async function expectVerified(club: Scorebook): Promise<void> {
  expect(await club.output('verify')).toMatch(/^Verified/);
}

export function folderOf(files: Record<string, string | Uint8Array>): string {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  return folder;
}
