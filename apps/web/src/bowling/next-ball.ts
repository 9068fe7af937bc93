import { type BallDue, ballAfter, scorecardOf } from '@bowling/scorecard';
import type { Game, Typed } from '../api/types';
import { lookAhead } from '../taps/look-ahead';

export type Roll = Typed<'RollBall' | 'UndoRoll', 'gameId'>;

/** Each bowler's next ball, and whose turn it is. */
interface Lane {
  due: (BallDue | null)[];
  seat: number;
}

const laneIn = ({ players, onLaneId }: Game): Lane => ({
  due: players.map(({ rolls, currentFrame, withdrawn }) =>
    currentFrame === null || withdrawn ? null : scorecardOf(rolls.map((pins) => ({ pins }))).due,
  ),
  seat: players.findIndex(({ id }) => id === onLaneId),
});

/** A bowler finishes their frame, and then whoever is furthest behind is up. */
function laneAfter(lane: Lane, roll: Roll): Lane {
  const ball = lane.due[lane.seat];
  if (!ball || roll.type !== 'RollBall') return lane;
  const next = ballAfter(ball, roll.pins);
  const due = lane.due.with(lane.seat, next);
  const frames = due.map((each) => each?.frame ?? Infinity);
  return { due, seat: next?.frame === ball.frame ? lane.seat : frames.indexOf(Math.min(...frames)) };
}

/** `ball` is null when the game will be over, and absent when it is not known. */
export function nextBall(
  history: Game[],
  ahead: Roll[],
): { ball?: BallDue | null; seat: number; steps: number } {
  // Only undos reach back, and by one state each.
  const { state, steps } = lookAhead(
    history.slice(-1 - ahead.length).map(laneIn),
    ahead,
    'UndoRoll',
    laneAfter,
  );
  return { ball: state && (state.due[state.seat] ?? null), seat: state?.seat ?? -1, steps };
}
