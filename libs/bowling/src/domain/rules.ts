import { LIMITS, Refusal } from '@scorebook/refusal';
import { type Card, cardOn, finalScoreOf, lineOf } from './card';
import type { GameEvent, Heading } from './events';
import { type Game, type ShownGame, cardAt } from './game';
import { type GameIdentity, identityOf } from './game-identity';
import { ballsBefore } from './order-of-play';
import { seatOnLane } from './positions';
import { type BallDue, PINS, faultIn } from './scorecard';

export function startGame(identity: GameIdentity, playerIds: string[]): GameEvent {
  checkGameSize(playerIds.length);
  return { type: 'GameStarted', data: { playerIds, ...headingOf(identity) } };
}

export function headingOf({ playedOn, number, lane }: GameIdentity): Heading {
  return lane === null ? { playedOn, number } : { playedOn, number, lane };
}

export function checkGameSize(players: number): void {
  if (players <= LIMITS.playersInGame) return;
  throw Refusal.tooLarge(
    `A game has at most ${LIMITS.playersInGame} players; this one would have ${players}.`,
  );
}

/** A bowler has up to 21 balls. The rest leaves room to undo and correct them. */
const EVENTS_FOR_EACH_BOWLER = 50;

export const mostEventsIn = (game: Game): number =>
  Math.max(LIMITS.eventsInFrameOrGame, EVENTS_FOR_EACH_BOWLER * game.playerIds.length);

export interface Throw {
  pins: number;
  foul?: boolean;
  /** Which ball the sender believes this is. */
  frame?: number;
  roll?: number;
}

export function rollBall(game: Game, ball: Throw, seat = seatOnLane(game)): GameEvent {
  checkNotVoid(game);
  if (seat !== null) checkNotWithdrawn(cardAt(game, seat));
  const due = seat === null ? null : cardAt(game, seat).due;
  if (ball.pins > PINS) throw maxPinsExceeded(ball.pins, due?.standing ?? PINS);
  checkIsDue(ball, due);
  if (seat === null || !due) throw gameFinished('To change a roll, undo it or correct the game.');
  if (ball.pins > due.standing) throw maxPinsExceeded(ball.pins, due.standing);

  // Pins that fall on a foul do not count, and are set up again.
  const counted = ball.foul
    ? { pins: 0, foul: true as const, ...(ball.pins > 0 && { disallowed: ball.pins }) }
    : { pins: ball.pins };
  return {
    type: 'BallRolled',
    data: { playerId: playerAt(game, seat), frame: due.frame, roll: due.roll, ...counted },
  };
}

export const canUndo = ({ voided, source, cards, moves = [] }: ShownGame): boolean =>
  !voided && source === 'live' && (moves.length > 0 || cards.some(({ balls }) => balls.length > 0));

/** Takes back the last thing done: a roll, a join or a withdrawal. */
export function undoRoll(game: Game, reason?: string): GameEvent {
  checkNotVoid(game);
  checkBowledLive(game);
  if (endsInMove(game)) return { type: 'MoveUndone', data: { reason } };
  if (game.deliveries.length === 0)
    throw Refusal.impossible('nothing-to-undo', 'No ball has been rolled yet.');
  return { type: 'RollUndone', data: { reason } };
}

/** Not once a correction has given that bowler a score, which would be lost. */
function endsInMove(game: Game): boolean {
  const move = game.moves.at(-1);
  if (!move || ballsBefore(move, game.deliveries) < game.deliveries.length) return false;
  const { balls, due } = cardAt(game, move.seat);
  return (
    due !== null && (move.kind !== 'joined' || (balls.length === 0 && move.seat === game.cards.length - 1))
  );
}

export function withdraw(game: Game, seat: number, reason?: string): GameEvent {
  checkNotVoid(game);
  const card = cardAt(game, seat);
  checkNotWithdrawn(card);
  if (!card.due) throw gameFinished('A player who has finished cannot withdraw.');
  if (game.cards.every((other, place) => place === seat || other.withdrawn))
    throw Refusal.impossible(
      'last-player',
      'The last player in a game cannot withdraw. Void the game instead.',
    );
  return { type: 'BowlerWithdrew', data: { playerId: playerAt(game, seat), reason } };
}

/** Seats a newcomer, or brings back a player who withdrew. */
export function join(game: Game, playerId: string, reason?: string): GameEvent {
  checkNotVoid(game);
  const card = game.cards[game.playerIds.indexOf(playerId)];
  if (card) {
    if (!card.withdrawn) throw Refusal.impossible('same-player', 'That player is in this game already.');
    checkBowledLive(game);
  } else {
    if (game.finishedAt) throw gameFinished('A new player can only join a game in progress.');
    checkGameSize(game.playerIds.length + 1);
  }
  return { type: 'BowlerJoined', data: { playerId, reason } };
}

/** `fouls` counts rolls from 1. Without it, a 0 that was a foul stays one. */
export function correctRolls(
  game: Game,
  seat: number,
  { rolls, fouls }: { rolls: number[]; fouls?: number[] },
  reason: string,
): GameEvent {
  checkNotVoid(game);
  const old = cardAt(game, seat);
  const fault = faultIn(rolls.map((pins) => ({ pins })));
  if (fault?.kind === 'too-many-pins')
    throw Refusal.impossible(
      'max-pins-exceeded',
      `Max pins exceeded in frame ${fault.frame}: ${fault.cause}`,
    );
  if (fault && (fault.kind === 'too-many-rolls' || (game.finishedAt && !old.withdrawn)))
    throw cannotCorrect(`The rolls must be one whole game. Frame ${fault.frame}: ${fault.cause}`);
  const scoring = fouls?.find((roll) => rolls[roll - 1] !== 0);
  if (scoring !== undefined)
    throw cannotCorrect(`Roll ${scoring} is listed as a foul, so it must be among the rolls, as a 0.`);

  // A whole game shows that they did not withdraw after all.
  const withdrawn = (old.withdrawn && fault !== undefined) || undefined;
  const card = cardOn({ rolls, fouls: fouls ?? foulsKept(old, rolls), withdrawn });
  return { type: 'GameCorrected', data: { ...lineOf(playerAt(game, seat), card), reason } };
}

function foulsKept(old: Card, rolls: number[]): number[] {
  const fouls = old.balls.filter((ball) => ball.foul);
  return cardOn({ rolls }).balls.flatMap(({ frame, roll, pins }, index) =>
    pins === 0 && fouls.some((foul) => foul.frame === frame && foul.roll === roll) ? [index + 1] : [],
  );
}

/** Nothing, if that is their score already: rolls that make it are worth more than the bare total. */
export function correctTotal(game: Game, seat: number, total: number, reason: string): GameEvent | undefined {
  checkNotVoid(game);
  if (finalScoreOf(cardAt(game, seat)) === total) return undefined;
  return { type: 'GameCorrected', data: { playerId: playerAt(game, seat), rolls: [], total, reason } };
}

/** Each player takes over the seat and rolls of the one who stood there. Nothing, if all is as it was. */
export function amend(
  game: Game,
  { playerIds, ...identity }: GameIdentity & { playerIds: string[] },
  reason: string,
): GameEvent | undefined {
  checkNotVoid(game);
  if (playerIds.length !== game.playerIds.length) {
    throw cannotCorrect(
      `List as many players as the game has (${game.playerIds.length}), each in the place that they take over.`,
    );
  }
  const isAsItWas =
    identity.playedOn === game.playedOn &&
    identity.number === game.number &&
    identity.lane === game.lane &&
    playerIds.every((id, seat) => id === game.playerIds[seat]);
  return isAsItWas
    ? undefined
    : { type: 'GameAmended', data: { ...identityOf(identity), playerIds, reason } };
}

export function voidGame(game: Game, reason: string): GameEvent {
  checkNotVoid(game);
  return { type: 'GameVoided', data: { reason } };
}

const playerAt = (game: Game, seat: number): string => game.playerIds[seat] ?? '';

function checkNotVoid(game: Game): void {
  if (game.voided) throw Refusal.impossible('game-void', 'This game is void and takes no more commands.');
}

function checkNotWithdrawn(card: Card): void {
  if (card.withdrawn)
    throw Refusal.impossible(
      'player-withdrawn',
      'That player has withdrawn from this game, and has not rejoined it.',
    );
}

function checkBowledLive({ source }: Game): void {
  if (source === 'live') return;
  const kind = source === 'imported' ? 'An imported game' : 'A game entered as totals';
  throw Refusal.impossible('nothing-to-undo', `${kind} cannot be undone. Correct it, replace it or void it.`);
}

function checkIsDue({ frame, roll }: Throw, due: BallDue | null): void {
  if ((frame === undefined || frame === due?.frame) && (roll === undefined || roll === due?.roll)) return;
  const claimed = `roll ${roll ?? due?.roll ?? 1}${frame === undefined ? '' : ` of frame ${frame}`}`;
  const actual = due
    ? `the ball due is roll ${due.roll} of frame ${due.frame}`
    : 'all ten frames have been bowled';
  throw Refusal.impossible('roll-not-due', `You are not eligible for ${claimed}: ${actual}.`);
}

const maxPinsExceeded = (pins: number, standing: number): Refusal =>
  Refusal.impossible(
    'max-pins-exceeded',
    `Max pins exceeded: ${pins} cannot fall with ${standing} standing.`,
  );

const gameFinished = (advice: string): Refusal =>
  Refusal.impossible('game-finished', `All ten frames have been bowled. ${advice}`);

const cannotCorrect = (detail: string): Refusal => Refusal.impossible('correction-impossible', detail);
