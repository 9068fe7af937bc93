import type { Aggregate, Stamp } from '@scorebook/event-store';
import { type Line, cardAfter, cardOn, isBowling, scoreOf } from './card';
import { GAME_EVENTS, type GameEvent, type Heading, type Written } from './events';
import { BLANK_CARD, type Game, cardAt, statusOf } from './game';
import { identityOf } from './game-identity';
import { type Move, inTurn, reordered } from './order-of-play';
import { ballAfter, nextPlaceOn } from './scorecard';

export const gameAggregate: Aggregate<Game, GameEvent> = {
  noun: 'game',
  isSettled: (game) => statusOf(game) !== 'in-progress',
  events: GAME_EVENTS,
  evolve(before, event, stamp) {
    let game = apply(before, event, stamp);
    const { importId } = event.data as { importId?: string };
    if (before && importId && importId !== before.lastImport?.id)
      game = { ...game, lastImport: { id: importId, found: before } };
    const finishedAt = game.cards.some(isBowling) ? null : (game.finishedAt ?? stamp.recordedAt);
    const touchesResult = finishedAt !== null || Boolean(before?.finishedAt);
    if (!touchesResult) return game;
    if (!before) return Object.assign(game, { finishedAt, resultPosition: stamp.position });
    game = { ...game, finishedAt, resultPosition: stamp.position };
    if (event.type === 'GameRestored') return game;
    // Bowlers who only move to their lane's game, or bring their rolls, keep their scores.
    const isMoved = event.type === 'GameRegrouped' || event.type === 'RollsAdded';
    const isCorrected = before.resultPosition && !isMoved && resultIn(before) !== resultIn(game);
    const correctedAt = isCorrected ? stamp.recordedAt : before.correctedAt;
    return correctedAt ? { ...game, correctedAt } : game;
  },
};

const resultIn = (game: Game): string =>
  [
    statusOf(game),
    game.playedOn,
    ...game.playerIds.map((id, seat) => `${id} ${scoreOf(cardAt(game, seat))}`).sort(),
  ].join();

function apply(game: Game | undefined, { type, data }: GameEvent, stamp: Stamp): Game {
  if (type === 'GameStarted') {
    const { playerIds } = data;
    return { ...newGame(data, 'live', stamp), playerIds, cards: playerIds.map(() => BLANK_CARD) };
  }
  if (type === 'GameImported')
    return Object.assign(writtenGame(data, 'imported', stamp), {
      broughtBy: data.importId ?? stamp.recordedAt,
    });
  if (type === 'GameRecorded') return writtenGame(data, 'recorded', stamp);
  if (!game) throw new Error(`${type} at position ${stamp.position} has no game before it.`);

  switch (type) {
    case 'BallRolled': {
      const seat = game.playerIds.indexOf(data.playerId);
      const card = cardAt(game, seat);
      const { standing, freshRack, bonus } = nextPlaceOn(card);
      const { frame, roll, pins, foul } = data;
      const ball = { frame, roll, standing, freshRack, bonus, pins, foul };
      const rolled = { ...card, balls: [...card.balls, ball], due: ballAfter(ball, pins) };
      return {
        ...game,
        cards: game.cards.with(seat, rolled),
        deliveries: game.deliveries.concat({ seat, stamp }),
      };
    }
    case 'RollUndone': {
      const seat = game.deliveries.at(-1)?.seat ?? 0;
      const card = cardAt(game, seat);
      const cards = game.cards.with(seat, cardAfter(card, card.balls.length - 1));
      return {
        ...(game.finishedAt ? correcting(game, [seat]) : game),
        cards,
        deliveries: game.deliveries.slice(0, -1),
      };
    }
    case 'BowlerWithdrew':
      return moved(game, data.playerId, 'withdrew', stamp);
    case 'BowlerJoined':
      return moved(
        keepingResult(game),
        data.playerId,
        game.playerIds.includes(data.playerId) ? 'came back' : 'joined',
        stamp,
      );
    case 'MoveUndone':
      return beforeLastMove(keepingResult(game));
    case 'RollsAdded':
      return game.source === 'live'
        ? data.lines.reduce((soFar, line) => withLine(soFar, line, stamp), onLane(game, data))
        : withLines({ ...game, source: 'imported' }, data, stamp);
    case 'GameRegrouped':
      return withLines(game, data, stamp);
    case 'GameCorrected': {
      const seats = data.importId ? [] : [game.playerIds.indexOf(data.playerId)];
      return withLine(game.finishedAt ? correcting(game, seats) : game, data, stamp);
    }
    case 'GameReplaced': {
      const seats = data.importId ? [] : [...game.cards.keys()];
      return withLines({ ...correcting(game, seats), source: 'imported' }, data, stamp);
    }
    case 'GameAmended': {
      const successor = (id: string) => data.playerIds[game.playerIds.indexOf(id)] ?? id;
      const earlier = keeping(game).earlier.map((sheet) => ({
        ...sheet,
        became: (sheet.became ?? sheet.playerIds).map(successor),
      }));
      const overruled = game.overruled.map(({ playerId, card }) => ({ playerId: successor(playerId), card }));
      return { ...game, ...identityOf(data), playerIds: data.playerIds, earlier, overruled };
    }
    case 'GameVoided':
      return { ...game, voided: true, retracted: data.retracted };
    case 'GameRestored':
      return game.lastImport?.found ?? game;
  }
}

function newGame({ playedOn, number, lane }: Heading, source: Game['source'], { position }: Stamp): Game {
  return {
    playedOn,
    number,
    lane: lane ?? null,
    playerIds: [],
    cards: [],
    position,
    source,
    deliveries: [],
    moves: [],
    voided: false,
    finishedAt: null,
    resultPosition: null,
    earlier: [],
    overruled: [],
  };
}

const writtenGame = (data: Heading & Written, source: Game['source'], stamp: Stamp): Game =>
  Object.assign(newGame(data, source, stamp), scoresheetOf(data, stamp, []));

function keeping(game: Game): Game {
  const { playerIds, cards, earlier } = game;
  return { ...game, earlier: [...earlier, { ...identityOf(game), playerIds, cards }] };
}

function correcting(game: Game, seats: number[]): Game {
  const lines = seats.map((seat) => ({ playerId: game.playerIds[seat] ?? '', card: cardAt(game, seat) }));
  return { ...keeping(game), overruled: [...game.overruled, ...lines] };
}

/** A file holds only finished games, so none could be the same as a game in progress. */
const keepingResult = (game: Game): Game => (game.finishedAt ? keeping(game) : game);

const onLane = (game: Game, { lane }: { lane?: string }): Game => (lane ? { ...game, lane } : game);

const withLines = (game: Game, data: Written, stamp: Stamp): Game => ({
  ...onLane(game, data),
  ...scoresheetOf(data, stamp, game.overruled),
});

function scoresheetOf(data: Written, stamp: Stamp, before: Game['overruled']) {
  const cards = data.lines.map(cardOn);
  const playerIds = data.lines.map((line) => line.playerId);
  const brought = data.overruled?.map((line) => ({ playerId: line.playerId, card: cardOn(line) }));
  const overruled = brought ? [...before, ...brought] : before;
  return { playerIds, cards, overruled, deliveries: inTurn(cards, stamp), moves: [] };
}

function withLine(before: Game, line: Line, stamp: Stamp): Game {
  const game = seating(before, line.playerId);
  const seat = game.playerIds.indexOf(line.playerId);
  const card = cardOn(line);
  const deliveries = reordered(
    game.deliveries,
    { seat, stamp, isCorrected: true },
    cardAt(game, seat).balls,
    card.balls,
  );
  return { ...game, cards: game.cards.with(seat, card), deliveries };
}

/** Gives a newcomer the last seat. */
function seating(game: Game, playerId: string): Game {
  if (game.playerIds.includes(playerId)) return game;

  return { ...game, playerIds: [...game.playerIds, playerId], cards: [...game.cards, BLANK_CARD] };
}

function moved(before: Game, playerId: string, kind: Move['kind'], { position }: Stamp): Game {
  const game = seating(before, playerId);
  const seat = game.playerIds.indexOf(playerId);
  const cards = game.cards.with(seat, { ...cardAt(game, seat), withdrawn: kind === 'withdrew' });
  return { ...game, cards, moves: [...game.moves, { seat, kind, position }] };
}

function beforeLastMove(game: Game): Game {
  const move = game.moves.at(-1);
  if (!move) return game;
  const { seat, kind } = move;
  const moves = game.moves.slice(0, -1);
  return kind === 'joined'
    ? { ...game, moves, playerIds: game.playerIds.toSpliced(seat, 1), cards: game.cards.toSpliced(seat, 1) }
    : {
        ...game,
        moves,
        cards: game.cards.with(seat, { ...cardAt(game, seat), withdrawn: kind === 'came back' }),
      };
}
