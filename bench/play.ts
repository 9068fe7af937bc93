import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Command } from './client';

const MEMBERS = 200;
export const GAMES_A_YEAR = 4_000;
export const LAST_YEAR = 2024;

const COLOURS = ['yellow', 'green', 'brown', 'blue', 'pink', 'black'];
const MAXIMUM = [...Array.from({ length: 15 }, () => ['red', 'black']).flat(), ...COLOURS];
export const COMMANDS_IN_MAXIMUM = 1 + MAXIMUM.length;

export const member = (index: number) => `Member ${1 + (index % MEMBERS)}`;

/** A day so many years, or parts of one, before the end of the last year. */
export function dayBack(years: number): string {
  return new Date(Date.UTC(LAST_YEAR, 11, 31) - Math.floor(years * 365) * 86_400_000)
    .toISOString()
    .slice(0, 10);
}

/** The commands of a 147. */
export function maximum(index: number, playedOn?: string, frameId: string = randomUUID()): Command[] {
  return [
    ['StartFrame', { frameId, players: [member(index), member(index + 7)], playedOn }],
    ...MAXIMUM.map((colour): Command => ['PotBall', { frameId, colour }]),
  ];
}

/** The commands of a game in which three bowlers all bowl 300. */
export function perfectGame(index: number, gameId: string): Command[] {
  return [
    ['StartGame', { gameId, players: [0, 11, 22].map((seat) => member(index + seat)) }],
    ...Array.from({ length: 3 * 12 }, (): Command => ['RollBall', { gameId, pins: 10 }]),
  ];
}

/** Game files of five players, at a steady rate up to the end of the last year. */
export function writeGameFiles(folder: string, count: number): void {
  fs.mkdirSync(folder, { recursive: true });
  for (let index = 0; index < count; index++) {
    const lines = [0, 1, 2, 3, 4].map((seat) =>
      [member(index * 3 + seat * 11), ...rollsOf(index * 5 + seat)].join(),
    );
    const day = dayBack((count - 1 - index) / GAMES_A_YEAR).replaceAll('-', '_');
    fs.writeFileSync(path.join(folder, `Game_${index + 1}_${day}`), `${lines.join('\n')}\n`);
  }
}

/** Strikes, spares and open frames, varied by the card's number. */
function rollsOf(card: number): number[] {
  const frames = Array.from({ length: 9 }, (_, frame) => {
    const first = ((card + 1) * (frame + 3) * 7) % 11;
    return first === 10 ? [10] : [first, (card + frame) % (11 - first)];
  });
  return [...frames.flat(), 8, 2, card % 11];
}
