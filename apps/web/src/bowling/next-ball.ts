import { cardOf, detailOf, finalScoreOf, isBowling, scoreOf } from '@bowling/card';
import type { GameEvent } from '@bowling/events';
import { gameAggregate } from '@bowling/evolve';
import type { Game as RecordedGame } from '@bowling/game';
import { resultOf, seatOnLane } from '@bowling/positions';
import { canUndo, join, rollBall, undoRoll, withdraw } from '@bowling/rules';
import { framesOf, markOf } from '@bowling/scorecard';
import type { Game, Typed } from '../api/types';

export type Call = Typed<'RollBall' | 'UndoRoll' | 'JoinGame' | 'WithdrawPlayer', 'gameId'>;

const stampAt = (position: number) => ({ position, occurredAt: '', recordedAt: 'soon', recordedBy: '' });

/** Later than anything in the log. */
const UNRECORDED = 2 ** 52;

/** All that a view tells: the cards, and that whoever is on the lane finishes their frame. */
function gameIn(view: Game): RecordedGame {
  const { players, playedOn, number, status } = view;
  const seat = players.findIndex(({ id }) => id === view.onLaneId);
  return {
    ...gameAggregate.evolve(
      undefined,
      { type: 'GameStarted', data: { playerIds: [], playedOn, number } },
      stampAt(0),
    ),
    cards: players.map(({ frames, detail, total, withdrawn }) => {
      const rolls = frames.flatMap(({ rolls }) =>
        rolls.map(({ pins, mark }) => ({ pins, foul: mark === 'F' })),
      );
      return cardOf({ rolls, total: detail === 'total' ? total : undefined, withdrawn });
    }),
    moves: [{ seat, kind: 'came back', position: 0 }],
    deliveries: [{ seat, stamp: stampAt(1) }],
    finishedAt: status === 'finished' ? playedOn : null,
  };
}

/** A bowler whose join is not yet recorded has their name for an id. */
const nameIn = ({ players }: Game, id: string) => players.find((bowler) => bowler.id === id)?.name ?? id;

function eventOf(game: RecordedGame, call: Call, view: Game): GameEvent {
  if (call.type === 'UndoRoll') return undoRoll(game);
  const seat = game.playerIds.findIndex(
    (id) => id === call.player || nameIn(view, id).toLowerCase() === call.player?.toLowerCase(),
  );
  if (call.type === 'RollBall') return rollBall(game, call, seat < 0 ? undefined : seat);
  return call.type === 'JoinGame' ? join(game, game.playerIds[seat] ?? call.player) : withdraw(game, seat);
}

/**
 * The game once the calls on their way are recorded, by the server's own rules. `recorded` is the same version from
 * the log. Without it, nothing is known once an undo takes back what was recorded: a view does not say what came last.
 */
export function gameAfter(view: Game, recorded: RecordedGame | undefined, ahead: Call[]): Game | undefined {
  if (ahead.length === 0) return view;
  let game = { ...(recorded ?? gameIn(view)), playerIds: view.players.map(({ id }) => id) };
  let unrecorded = 0;
  for (const [index, call] of ahead.entries()) {
    unrecorded += call.type === 'UndoRoll' ? -1 : 1;
    if (unrecorded < 0 && !recorded) return undefined;
    try {
      game = gameAggregate.evolve(game, eventOf(game, call, view), stampAt(UNRECORDED + index));
    } catch {
      // Scorebook will refuse it, and say why.
    }
  }
  return viewOf(game, view, recorded ? canUndo(game) : unrecorded > 0 || view.choices.undo);
}

function viewOf(game: RecordedGame, view: Game, undo: boolean): Game {
  const { status, bowlers } = resultOf(game);
  const players = game.cards.map((card, seat) => {
    const { playerId: id = '', position = null, withdrawn = false } = bowlers[seat] ?? {};
    const frames = detailOf(card) === 'rolls' ? framesOf(card) : [];
    const due = isBowling(card) ? card.due : null;
    return {
      id,
      name: nameIn(view, id),
      detail: detailOf(card),
      withdrawn,
      rolls: card.balls.map(({ pins }) => pins),
      frameScores: frames.map(({ score }) => score),
      total: scoreOf(card),
      finalScore: finalScoreOf(card),
      position,
      currentFrame: due?.frame ?? null,
      currentRoll: due?.roll ?? null,
      frames: frames.map(({ balls, runningTotal }) => ({
        rolls: balls.map((ball) => ({ pins: ball.pins, mark: markOf(ball), bonus: ball.bonus })),
        runningTotal,
      })),
    };
  });
  const seat = seatOnLane(game) ?? -1;
  const due = game.cards[seat]?.due;
  const winners = players.filter(({ position }) => position === 1);
  const names = winners.map(({ name }) => name);
  return {
    ...view,
    status,
    players,
    onLane: players[seat]?.name ?? null,
    onLaneId: players[seat]?.id ?? null,
    result: names.length > 1 ? `Draw: ${names.join(', ')}` : (names[0] ?? null),
    winners: names,
    winnerIds: winners.map(({ id }) => id),
    steps: players.reduce((sum, { rolls }) => sum + rolls.length, 0),
    choices: {
      marks: due ? Array.from({ length: due.standing + 1 }, (_, pins) => markOf({ pins, ...due })) : [],
      undo,
    },
  };
}
