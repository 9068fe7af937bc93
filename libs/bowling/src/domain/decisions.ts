import { Refusal } from '@scorebook/refusal';
import { type Game, type GameEvent, lineOf } from './game';
import { type BallDue, PINS, faultIn, scorecardOf } from './scorecard';
import { seatOnLane } from './standings';

export interface Throw {
  pins: number;
  foul?: boolean;
  /** Which ball the sender believes this is. */
  frame?: number;
  roll?: number;
}

export function rollBall(game: Game, ball: Throw, seat = seatOnLane(game) ?? 0): GameEvent {
  checkNotVoid(game);
  const due = game.cards[seat]?.due ?? null;
  if (ball.pins > PINS) throw maxPinsExceeded(ball.pins, due?.standing ?? PINS);
  checkIsDue(ball, due);
  if (!due)
    throw Refusal.impossible(
      'game-finished',
      'All ten frames have been bowled. To change a roll, undo it or correct the game.',
    );
  if (ball.pins > due.standing) throw maxPinsExceeded(ball.pins, due.standing);

  // Pins that fall on a foul do not count, and are set up again.
  const counted = ball.foul
    ? { pins: 0, foul: true as const, ...(ball.pins > 0 && { disallowed: ball.pins }) }
    : { pins: ball.pins };
  return {
    type: 'BallRolled',
    data: { playerId: game.playerIds[seat] ?? '', frame: due.frame, roll: due.roll, ...counted },
  };
}

export function canUndo(game: Game): boolean {
  return !game.voided && !game.imported && game.deliveries.length > 0;
}

export function undoRoll(game: Game, reason?: string): GameEvent {
  checkNotVoid(game);
  if (canUndo(game)) return { type: 'RollUndone', data: { reason } };
  const detail = game.imported
    ? 'An imported game cannot be undone. Correct it, replace it or void it.'
    : 'No ball has been rolled yet.';
  throw Refusal.impossible('nothing-to-undo', detail);
}

export function correctGame(game: Game, seat: number, pins: readonly number[], reason: string): GameEvent {
  checkNotVoid(game);
  const rolls = pins.map((each) => ({ pins: each }));
  const fault = faultIn(rolls);
  if (fault?.kind === 'too-many-pins') {
    throw Refusal.impossible(
      'max-pins-exceeded',
      `Max pins exceeded in frame ${fault.frame}: ${fault.cause}`,
    );
  }
  if (fault && (fault.kind === 'too-many-rolls' || game.finishedAt)) {
    throw Refusal.impossible(
      'correction-impossible',
      `The rolls must be one whole game. Frame ${fault.frame}: ${fault.cause}`,
    );
  }
  // The command cannot mark a foul, so a 0 that was one stays one.
  const fouls = game.cards[seat]?.balls.filter((ball) => ball.foul) ?? [];
  const marked = scorecardOf(rolls).balls.map((ball) => ({
    pins: ball.pins,
    foul: ball.pins === 0 && fouls.some(({ frame, roll }) => frame === ball.frame && roll === ball.roll),
  }));
  return { type: 'GameCorrected', data: { ...lineOf(game.playerIds[seat] ?? '', marked), reason } };
}

export function voidGame(game: Game, reason: string): GameEvent {
  checkNotVoid(game);
  return { type: 'GameVoided', data: { reason } };
}

function checkNotVoid(game: Game): void {
  if (game.voided) throw Refusal.impossible('game-void', 'This game is void and takes no more commands.');
}

function checkIsDue({ frame, roll }: Throw, due: BallDue | null): void {
  if ((frame === undefined || frame === due?.frame) && (roll === undefined || roll === due?.roll)) return;
  const claimed = `roll ${roll ?? due?.roll ?? 1}${frame === undefined ? '' : ` of frame ${frame}`}`;
  const actual = due
    ? `the ball due is roll ${due.roll} of frame ${due.frame}`
    : 'all ten frames have been bowled';
  throw Refusal.impossible('roll-not-due', `You are not eligible for ${claimed}: ${actual}.`);
}

function maxPinsExceeded(pins: number, standing: number): Refusal {
  return Refusal.impossible(
    'max-pins-exceeded',
    `Max pins exceeded: ${pins} cannot fall with ${standing} standing.`,
  );
}
