import { undoNeedsAdminFrom } from '@scorebook/contests';
import type { Records, Stream } from '@scorebook/event-store';
import { type Named, playersNow } from '@scorebook/players';
import { commentaryOf } from '../domain/commentary';
import { canUndo } from '../domain/decisions';
import { type Game, gameAfter, gameAggregate, statusOf } from '../domain/game';
import { type BallDue, type Scorecard, framesOf, markOf } from '../domain/scorecard';
import { positionsOf, seatOnLane } from '../domain/standings';
import type { BowlerView, GameStepView, GameView } from './game.view';

type Now = (recordedId: string) => Named;

export async function showGame(records: Records, id: string): Promise<GameView> {
  const game = await records.get(gameAggregate, id);
  return viewOfGame(game, await playersNow(records, game.state.playerIds));
}

export function viewOfGame({ id, version, state: game }: Stream<Game>, now: Now): GameView {
  const status = statusOf(game);
  const players = game.cards.map((card, seat) => viewOfBowler(now(game.playerIds[seat] ?? ''), card));
  if (status === 'finished') {
    const positions = positionsOf(players.map((player) => player.total));
    players.forEach((player, seat) => (player.position = positions[seat] ?? null));
  }
  const winners = players.filter((player) => player.position === 1);
  const names = winners.map((winner) => winner.name);
  const finishedAt = status === 'finished' && !game.imported ? game.finishedAt : null;
  const seat = seatOnLane(game) ?? -1;
  return {
    id,
    version,
    status,
    playedOn: game.playedOn,
    number: game.number,
    players,
    onLane: players[seat]?.name ?? null,
    onLaneId: players[seat]?.id ?? null,
    result: names.length > 1 ? `Draw: ${names.join(', ')}` : (names[0] ?? null),
    winners: names,
    winnerIds: winners.map((winner) => winner.id),
    imported: game.imported,
    steps: game.deliveries.length,
    choices: {
      marks: marksPossible(game.cards[seat]?.due),
      undo: canUndo(game),
      ...(finishedAt && { undoNeedsAdminFrom: undoNeedsAdminFrom(finishedAt) }),
    },
  };
}

export function* stepsOfGame(stream: Stream<Game>, now: Now): Generator<GameStepView> {
  for (const [index, { seat, pins, stamp }] of stream.state.deliveries.entries()) {
    const state = gameAfter(stream.state, index + 1);
    const game = viewOfGame({ ...stream, state }, now);
    const [ball, bowler] = [state.cards[seat]?.balls.at(-1), game.players[seat]];
    if (!ball || !bowler) continue;
    const ending = game.result === null ? '' : ` ${game.result}${game.winners.length > 1 ? '.' : ' wins.'}`;
    const text = commentaryOf(ball, bowler.name, bowler.total) + (game.players.length > 1 ? ending : '');
    yield {
      step: index + 1,
      ...stamp,
      type: 'RollBall',
      player: bowler.name,
      playerId: bowler.id,
      text,
      points: pins,
      penalty: 0,
      game,
    };
  }
}

function viewOfBowler({ id, name }: Named, card: Scorecard): BowlerView {
  const frames = framesOf(card);
  const frameScores = frames.map((frame) => frame.score);
  const total = frameScores.reduce((sum, score) => sum + score);
  return {
    id,
    name,
    rolls: card.balls.map((ball) => ball.pins),
    frameScores,
    total,
    finalScore: card.due ? null : total,
    position: null,
    currentFrame: card.due?.frame ?? null,
    currentRoll: card.due?.roll ?? null,
    frames: frames.map(({ balls, runningTotal }) => ({
      rolls: balls.map((ball) => ({ pins: ball.pins, mark: markOf(ball), bonus: ball.bonus })),
      runningTotal,
    })),
  };
}

function marksPossible(due: BallDue | null | undefined): string[] {
  return due ? Array.from({ length: due.standing + 1 }, (_, pins) => markOf({ pins, ...due })) : [];
}
