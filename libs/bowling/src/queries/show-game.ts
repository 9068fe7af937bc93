import { undoNeedsAdminFrom } from '@scorebook/contests';
import { type Records, type Stream, addTo } from '@scorebook/event-store';
import { findPlayer, playersNow } from '@scorebook/players';
import { type Card, cardOf, detailOf, finalScoreOf, isBowling } from '../domain/card';
import { gameAggregate } from '../domain/evolve';
import { type Game, type ShownGame, statusOf } from '../domain/game';
import { type GameIdentity, identityOf } from '../domain/game-identity';
import { ballsBefore } from '../domain/order-of-play';
import { positionsOf, seatOnLane } from '../domain/positions';
import { commentaryOf, gameAfter } from '../domain/replay';
import { canUndo } from '../domain/rules';
import { type BallDue, framesOf, markOf } from '../domain/scorecard';
import type { WrittenCard } from '../game-file';
import type { BowlerView, GameStepView, GameView } from './game.view';

type Now = (recordedId: string) => { id: string; name: string };
type FixtureIds = ReadonlyMap<string, string>;

export async function showGame(records: Records, id: string): Promise<GameView> {
  const game = await records.get(gameAggregate, id);
  return viewOfGame(game, await playersNow(records, game.state.playerIds), await records.holdersOf([id]));
}

/** A file's game, as it would be shown if it were recorded. */
export async function showUnrecorded(
  records: Records,
  file: GameIdentity & { cards: WrittenCard[] },
): Promise<GameView> {
  const names = file.cards.map((card) => card.name);
  const players = new Map<string, ReturnType<Now> | undefined>();
  for (const name of names) players.set(name, await findPlayer(records, name));
  const state: ShownGame = {
    ...identityOf(file),
    playerIds: names,
    cards: file.cards.map(cardOf),
    source: 'imported',
    voided: false,
    finishedAt: file.playedOn,
  };
  return viewOfGame(
    { id: '', version: 0, state },
    (name) => players.get(name) ?? { id: '', name },
    new Map(),
  );
}

export function viewOfGame(
  { id, version, state: game }: Stream<ShownGame>,
  now: Now,
  fixtureIds: FixtureIds,
): GameView {
  const status = statusOf(game);
  const players = game.cards.map((card, seat) => viewOfBowler(now(game.playerIds[seat] ?? ''), card));
  if (status === 'finished') {
    const positions = positionsOf(players.map((player) => player.finalScore));
    players.forEach((player, seat) => (player.position = positions[seat] ?? null));
  }
  const winners = players.filter((player) => player.position === 1);
  const names = winners.map((winner) => winner.name);
  const finishedAt = status === 'finished' && game.source === 'live' ? game.finishedAt : null;
  const seat = seatOnLane(game) ?? -1;
  const steps = game.cards.reduce((sum, card) => sum + card.balls.length, 0);
  return {
    id,
    version,
    status,
    correctedAt: game.correctedAt ?? null,
    playedOn: game.playedOn,
    number: game.number,
    lane: game.lane,
    fixtureId: fixtureIds.get(id) ?? null,
    players,
    onLane: players[seat]?.name ?? null,
    onLaneId: players[seat]?.id ?? null,
    result: names.length > 1 ? `Draw: ${names.join(', ')}` : (names[0] ?? null),
    winners: names,
    winnerIds: winners.map((winner) => winner.id),
    imported: game.source === 'imported',
    steps,
    choices: {
      marks: marksPossible(game.cards[seat]?.due),
      undo: canUndo(game),
      ...(finishedAt && { undoNeedsAdminFrom: undoNeedsAdminFrom(finishedAt) }),
    },
  };
}

export function* stepsOfGame(
  stream: Stream<Game>,
  now: Now,
  fixtureIds: FixtureIds,
): Generator<GameStepView> {
  const { deliveries, moves, playerIds } = stream.state;
  // Steps are numbered by their balls, so a join or a withdrawal is told beside one.
  const told = new Map<number, string[]>();
  for (const move of moves)
    addTo(told, ballsBefore(move, deliveries), `${now(playerIds[move.seat] ?? '').name} ${move.kind}.`);
  for (const [index, { seat, stamp }] of deliveries.entries()) {
    const state = gameAfter(stream.state, index + 1);
    const game = viewOfGame({ ...stream, state }, now, fixtureIds);
    const [ball, bowler] = [state.cards[seat]?.balls.at(-1), game.players[seat]];
    if (!ball || !bowler) continue;
    const wasContested = game.players.filter((player) => !player.withdrawn).length > 1;
    const ending = game.result === null ? '' : ` ${game.result}${game.winners.length > 1 ? '.' : ' wins.'}`;
    yield {
      step: index + 1,
      ...stamp,
      type: 'RollBall',
      player: bowler.name,
      playerId: bowler.id,
      text:
        [
          ...(index === 0 ? (told.get(0) ?? []) : []),
          commentaryOf(ball, bowler.name, bowler.total),
          ...(told.get(index + 1) ?? []),
        ].join(' ') + (wasContested ? ending : ''),
      points: ball.pins,
      penalty: 0,
      game,
    };
  }
}

function viewOfBowler({ id, name }: ReturnType<Now>, card: Card): BowlerView {
  const detail = detailOf(card);
  const frames = detail === 'rolls' ? framesOf(card) : [];
  const frameScores = frames.map((frame) => frame.score);
  const due = isBowling(card) ? card.due : null;
  return {
    id,
    name,
    detail,
    withdrawn: card.withdrawn ?? false,
    rolls: card.balls.map((ball) => ball.pins),
    frameScores,
    total: card.total ?? frameScores.reduce((sum, score) => sum + score),
    finalScore: finalScoreOf(card),
    position: null,
    currentFrame: due?.frame ?? null,
    currentRoll: due?.roll ?? null,
    frames: frames.map(({ balls, runningTotal }) => ({
      rolls: balls.map((ball) => ({ pins: ball.pins, mark: markOf(ball), bonus: ball.bonus })),
      runningTotal,
    })),
  };
}

function marksPossible(due: BallDue | null | undefined): string[] {
  return due ? Array.from({ length: due.standing + 1 }, (_, pins) => markOf({ pins, ...due })) : [];
}
