export const FRAMES = 10;
export const PINS = 10;
export const PERFECT_GAME = 300;

export interface Roll {
  pins: number;
  foul?: boolean;
}

/** Which ball a bowler is about to roll, and at what. Frames and rolls count from 1. */
export interface BallDue {
  frame: number;
  roll: number;
  standing: number;
  /** The first ball at a full rack. After a gutter ball ten are standing too, but only for a spare. */
  freshRack: boolean;
  bonus: boolean;
}

export interface Ball extends Roll, BallDue {}

/** One bowler's rolls, each in its place. `due` is null once the game is whole. */
export interface Scorecard {
  balls: Ball[];
  due: BallDue | null;
}

const firstBallOf = (frame: number): BallDue => ({
  frame,
  roll: 1,
  standing: PINS,
  freshRack: true,
  bonus: false,
});

export const FIRST_BALL = firstBallOf(1);

export function ballAfter(ball: BallDue, pins: number): BallDue | null {
  const cleared = pins >= ball.standing;
  const rackDone = cleared || !ball.freshRack;
  if (ball.frame < FRAMES && rackDone) return firstBallOf(ball.frame + 1);

  const bonus = ball.bonus || cleared;
  if (ball.roll >= 3 || (ball.roll === 2 && !bonus)) return null;
  return {
    frame: ball.frame,
    roll: ball.roll + 1,
    standing: cleared ? PINS : ball.standing - pins,
    freshRack: cleared,
    bonus,
  };
}

/** Places every roll, possible or not, so that whatever was once accepted can always be read. `faultIn` judges. */
export function scorecardOf(rolls: readonly Roll[]): Scorecard {
  const card: Scorecard = { balls: [], due: FIRST_BALL };
  for (const { pins, foul } of rolls) {
    const { frame, roll, standing, freshRack, bonus } = nextPlaceOn(card);
    const ball = { frame, roll, standing, freshRack, bonus, pins, foul };
    card.balls.push(ball);
    card.due = ballAfter(ball, pins);
  }
  return card;
}

/** A ball beyond the end of the game lengthens the tenth frame. */
export function nextPlaceOn({ balls, due }: Scorecard): BallDue {
  return due ?? { ...firstBallOf(FRAMES), roll: (balls.at(-1)?.roll ?? 0) + 1, bonus: true };
}

export const isStrike = (ball: Ball): boolean => ball.freshRack && ball.pins === PINS;
export const isSpare = (ball: Ball): boolean => !ball.freshRack && ball.pins === ball.standing;

export function markOf(ball: Ball): string {
  if (ball.foul) return 'F';
  if (isStrike(ball)) return 'X';
  if (isSpare(ball)) return '/';
  return ball.pins === 0 ? '-' : String(ball.pins);
}

export interface FrameScore {
  balls: Ball[];
  /** What the frame is worth so far. */
  score: number;
  /** Null until this frame's bonus is known. */
  runningTotal: number | null;
}

/** All ten frames, bowled or not. */
export function framesOf({ balls }: Scorecard): FrameScore[] {
  const frames: FrameScore[] = [];
  let [first, total] = [0, 0];
  for (let frame = 1; frame <= FRAMES; frame++) {
    let end = first;
    while (balls[end]?.frame === frame) end++;
    const counted = ballsCountedFrom(balls, first);
    const score = pinsOf(balls, first, counted);
    total += score;
    frames.push({
      balls: balls.slice(first, end),
      score,
      runningTotal: first + counted <= balls.length ? total : null,
    });
    first = end;
  }
  return frames;
}

export function totalOf({ balls }: Scorecard): number {
  return balls.reduce(
    (total, { roll }, index) =>
      roll === 1 ? total + pinsOf(balls, index, ballsCountedFrom(balls, index)) : total,
    0,
  );
}

/** A strike and its next two rolls, or a spare and its next one: three balls either way. */
function ballsCountedFrom(balls: Ball[], first: number): number {
  return pinsOf(balls, first, 2) >= PINS ? 3 : 2;
}

function pinsOf(balls: Ball[], first: number, count: number): number {
  let pins = 0;
  for (let index = first; index < first + count; index++) pins += balls[index]?.pins ?? 0;
  return pins;
}

export interface Fault {
  kind: 'too-many-pins' | 'too-many-rolls' | 'unfinished';
  frame: number;
  /** The end of a sentence that begins by naming the frame. */
  cause: string;
}

/** What keeps the rolls from being one whole game, if anything does. */
export function faultIn(rolls: readonly Roll[]): Fault | undefined {
  let due: BallDue | null = FIRST_BALL;
  for (const [index, { pins }] of rolls.entries()) {
    if (!due) return tooManyRolls(rolls.length - index);
    if (pins > due.standing) return tooManyPins(due, pins);
    due = ballAfter(due, pins);
  }
  if (!due) return undefined;
  const cause = `the game stops before roll ${due.roll}; a game has ten whole frames.`;
  return { kind: 'unfinished', frame: due.frame, cause };
}

function tooManyRolls(extra: number): Fault {
  const cause = `the game is over, but ${extra === 1 ? '1 more roll follows' : `${extra} more rolls follow`}.`;
  return { kind: 'too-many-rolls', frame: FRAMES, cause };
}

function tooManyPins({ frame, standing, freshRack }: BallDue, pins: number): Fault {
  const before = PINS - standing;
  const cause = freshRack
    ? `${pins} pins in one roll; a rack has 10.`
    : `${before} and ${pins} make ${before + pins} pins; a frame has 10.`;
  return { kind: 'too-many-pins', frame, cause };
}
