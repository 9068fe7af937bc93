/** The seven balls, in order of value. */
export const COLOURS = ['red', 'yellow', 'green', 'brown', 'blue', 'pink', 'black'] as const;

export type Colour = (typeof COLOURS)[number];

/** `colour` is one of the striker's choice, after a red. */
export type BallOn = Colour | 'colour';

const VALUES: Record<Colour, number> = { red: 1, yellow: 2, green: 3, brown: 4, blue: 5, pink: 6, black: 7 };

export function valueOf(ball: Colour): number {
  return VALUES[ball];
}

/** This ball and every ball worth more. */
export function ballsFrom(lowest: Colour): Colour[] {
  return COLOURS.slice(valueOf(lowest) - 1);
}

/** The next ball of the clearance. */
export function ballAfter(ball: Colour): Colour {
  return COLOURS[valueOf(ball)] ?? 'black';
}

export function countOf(ball: Colour, balls: readonly Colour[]): number {
  return balls.filter((each) => each === ball).length;
}
