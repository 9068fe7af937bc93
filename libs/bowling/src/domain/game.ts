import type { Aggregate, Stamp } from '@scorebook/event-store';
import { type Card, type Line, cardAfter, cardOn, isBowling, scoreOf } from './card';
import { type GameIdentity, identityOf } from './game-identity';
import { type Delivery, type Move, inTurn, reordered } from './order-of-play';
import { ballAfter, nextPlaceOn } from './scorecard';

/** How a game's first event identifies it. */
export interface Heading {
  playedOn: string;
  number: number | null;
  lane?: string;
}

/** What a file or a card gives a game. */
export interface Written {
  lines: Line[];
  lane?: string;
  /** Bowlers who come from another game bring these: the lines that a correction there had overruled. */
  overruled?: Line[];
  importId?: string;
}

export type GameEvent =
  | { type: 'GameStarted'; data: { playerIds: string[] } & Heading }
  | { type: 'GameImported'; data: Heading & Written }
  | { type: 'GameRecorded'; data: Heading & Written }
  | {
      type: 'BallRolled';
      data: { playerId: string; frame: number; roll: number; pins: number; foul?: true; disallowed?: number };
    }
  | { type: 'RollUndone'; data: { reason?: string } }
  | { type: 'BowlerWithdrew'; data: { playerId: string; reason?: string } }
  | { type: 'BowlerJoined'; data: { playerId: string; reason?: string } }
  | { type: 'MoveUndone'; data: { reason?: string } }
  | { type: 'RollsAdded'; data: Written }
  | { type: 'GameRegrouped'; data: Written }
  | { type: 'GameCorrected'; data: Line & { reason: string; importId?: string } }
  | { type: 'GameReplaced'; data: Written & { reason: string } }
  | { type: 'GameAmended'; data: GameIdentity & { playerIds: string[]; reason: string; importId?: string } }
  | { type: 'GameVoided'; data: { reason: string; retracted?: true; importId?: string } }
  | { type: 'GameRestored'; data: { reason: string } };

/** Which game it is, and who bowled what: all that a file can state. */
export interface Scoresheet extends GameIdentity {
  playerIds: string[];
  cards: Card[];
}

export interface Game extends Scoresheet {
  position: number;
  /** Bowled ball by ball, read from a file, or entered as totals. */
  source: 'live' | 'imported' | 'recorded';
  deliveries: Delivery[];
  moves: Move[];
  voided: boolean;
  finishedAt: string | null;
  /** Of the last event that gave, changed or took away its result; null if it never had one. */
  resultPosition: number | null;
  /** When its result was last changed, after it first had one. */
  correctedAt?: string;
  /** What it was before it was mended, oldest first. */
  earlier: Version[];
  /** The lines that were corrected in Scorebook, and not by a file. */
  overruled: { playerId: string; card: Card }[];
  /** It is void as if it had never been: its import was undone, or its bowlers have all moved to other games. */
  retracted?: true;
  /** The import that made it. Those of earlier releases have no id, and are told apart by their time. */
  broughtBy?: string;
  /** The latest import to change it, and the game that it found. */
  lastImport?: { id: string; found: Game };
}

export interface Version extends Scoresheet {
  /** For one from before an amendment: who has each of its places now. */
  became?: string[];
}

/** As much of a game as it takes to show it. */
export type ShownGame = Scoresheet &
  Pick<Game, 'source' | 'voided' | 'finishedAt'> &
  Partial<Pick<Game, 'deliveries' | 'moves' | 'correctedAt'>>;

export const gameAggregate: Aggregate<Game, GameEvent> = {
  noun: 'game',
  isSettled: (game) => statusOf(game) !== 'in-progress',
  events: {
    GameStarted: {},
    GameImported: {},
    GameRecorded: {},
    BallRolled: { step: true },
    RollUndone: { corrects: true, freeText: ['reason'] },
    BowlerWithdrew: { freeText: ['reason'] },
    BowlerJoined: { freeText: ['reason'] },
    MoveUndone: { corrects: true, freeText: ['reason'] },
    RollsAdded: {},
    GameRegrouped: {},
    GameCorrected: { corrects: true, freeText: ['reason'] },
    GameReplaced: { corrects: true, freeText: ['reason'] },
    GameAmended: { corrects: true, freeText: ['reason'] },
    GameVoided: { corrects: true, freeText: ['reason'] },
    GameRestored: { corrects: true, freeText: ['reason'] },
  },
  evolve(before, event, stamp) {
    let game = apply(before, event, stamp);
    const { importId } = event.data as { importId?: string };
    if (before && importId && importId !== before.lastImport?.id)
      game = { ...game, lastImport: { id: importId, found: before } };
    const finishedAt = game.cards.some(isBowling) ? null : (game.finishedAt ?? stamp.recordedAt);
    const touchesResult = finishedAt !== null || Boolean(before?.finishedAt);
    if (!touchesResult) return game;
    game = { ...game, finishedAt, resultPosition: stamp.position };
    // Bowlers who only move to their lane's game, or bring their rolls, keep their scores.
    const isMoved = event.type === 'GameRegrouped' || event.type === 'RollsAdded';
    const isCorrected = before?.resultPosition && !isMoved && resultIn(before) !== resultIn(game);
    const correctedAt = isCorrected ? stamp.recordedAt : before?.correctedAt;
    return correctedAt ? { ...game, correctedAt } : game;
  },
};

export function statusOf(game: Pick<Game, 'voided' | 'finishedAt'>): 'in-progress' | 'finished' | 'void' {
  if (game.voided) return 'void';
  return game.finishedAt ? 'finished' : 'in-progress';
}

const resultIn = (game: Game): string =>
  [
    statusOf(game),
    game.playedOn,
    ...game.playerIds.map((id, seat) => `${id} ${scoreOf(cardAt(game, seat))}`).sort(),
  ].join();

/** Every scoresheet that a game has had, the present one first. */
export const versionsOf = (game: Game): Version[] => [game, ...game.earlier];

/** All who were ever in it, by the ids that they were recorded with. */
export const everyoneIn = (game: Game): string[] => [
  ...new Set(versionsOf(game).flatMap((sheet) => sheet.playerIds)),
];

const BLANK_CARD = cardOn({ rolls: [] });

function apply(game: Game | undefined, { type, data }: GameEvent, stamp: Stamp): Game {
  if (type === 'GameStarted') {
    const { playerIds } = data;
    return { ...newGame(data, 'live', stamp), playerIds, cards: playerIds.map(() => BLANK_CARD) };
  }
  if (type === 'GameImported')
    return withLines(
      { ...newGame(data, 'imported', stamp), broughtBy: data.importId ?? stamp.recordedAt },
      data,
      stamp,
    );
  if (type === 'GameRecorded') return withLines(newGame(data, 'recorded', stamp), data, stamp);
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

export const cardAt = ({ cards }: Pick<Game, 'cards'>, seat: number): Card => cards[seat] ?? BLANK_CARD;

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

function withLines(game: Game, data: Written, stamp: Stamp): Game {
  const cards = data.lines.map(cardOn);
  const playerIds = data.lines.map((line) => line.playerId);
  const brought = data.overruled?.map((line) => ({ playerId: line.playerId, card: cardOn(line) }));
  const overruled = brought ? [...game.overruled, ...brought] : game.overruled;
  return { ...onLane(game, data), playerIds, cards, overruled, deliveries: inTurn(cards, stamp), moves: [] };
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
