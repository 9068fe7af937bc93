import { type Colour, COLOURS, countOf } from './balls';
import { ballsLeftOn, knownBallOn, type Table } from './table';

/** By hand, since a Node with little locale data would put a comma before "and". */
export function listOf(phrases: string[]): string {
  return phrases.length > 1
    ? `${phrases.slice(0, -1).join(', ')} and ${phrases.at(-1) ?? ''}`
    : phrases.join();
}

/** "a red", "2 reds", "the pink". */
export function nameOf(ball: Colour, count = 1): string {
  if (count > 1) return `${count} ${ball}s`;
  return ball === 'red' ? 'a red' : `the ${ball}`;
}

/** "2 reds and the pink". */
export function namesOf(balls: Colour[]): string {
  const kinds = COLOURS.filter((ball) => balls.includes(ball));
  return listOf(kinds.map((ball) => nameOf(ball, countOf(ball, balls))));
}

export function nameOfBallOn(table: Table): string {
  const ballOn = knownBallOn(table);
  return ballOn ? nameOf(ballOn) : 'a colour';
}

/** "The table holds 3 reds and all the colours, and a red is on." */
export function describeTable(table: Table): string {
  return `The table holds ${namesOfBallsLeft(table)}, and ${nameOfBallOn(table)} is on.`;
}

function namesOfBallsLeft(table: Table): string {
  if (table.redsLeft > 0) return `${nameOf('red', table.redsLeft)} and all the colours`;
  const left = ballsLeftOn(table);
  return left.includes('yellow') ? 'only the six colours' : `only ${namesOf(left)}`;
}
