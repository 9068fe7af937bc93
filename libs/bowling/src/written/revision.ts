import type { Entrants, NewPlay, Starting, Step, Writing } from '@scorebook/imports';
import { type Card, type Line, lineOf } from '../domain/card';
import type { GameEvent, Written } from '../domain/events';
import { gameAggregate } from '../domain/evolve';
import { cardAt } from '../domain/game';
import { type GameIdentity, identityOf } from '../domain/game-identity';
import { headingOf } from '../domain/rules';
import { appendToGame } from '../commands/games';
import type { RecordedGame } from './recorded-game';
import { type GameRow, type GameTerms, WrittenGame, type WrittenLine } from './written-game';

const EMPTIED = 'Its bowlers have all moved to other games';

/** A line that comes into a game. One that moves brings its recorded id and its corrections, and perhaps keeps its card. */
export interface Arrival {
  line: WrittenLine;
  from?: { playerId: string; card: Card; overruled: Card[] };
}

async function linesOf(
  arrivals: readonly Arrival[],
  starting: Starting,
): Promise<Pick<Written, 'lines' | 'overruled'>> {
  const ids = await starting.idsOf(arrivals.map(({ line }) => line));
  const lines = arrivals.map(({ line, from }, seat) =>
    lineOf(from?.playerId ?? ids[seat] ?? '', from?.card ?? line.card),
  );
  const overruled = arrivals.flatMap(
    ({ from }) => from?.overruled.map((card) => lineOf(from.playerId, card)) ?? [],
  );
  return overruled.length > 0 ? { lines, overruled } : { lines };
}

export const newGame =
  (id: string, written: WrittenGame, arrivals: Arrival[], { from }: GameTerms): NewPlay =>
  async (starting) => {
    const { unit, importId } = starting;
    const data = Object.assign(headingOf(written), await linesOf(arrivals, starting), { importId });
    unit.start(gameAggregate, id, {
      type: from === 'typed' || from === 'card' ? 'GameRecorded' : 'GameImported',
      data,
    });
  };

/** A game that takes nothing from the record. Until it is written it is only its row, since a sheet may bring 300,000. */
export const gameOfRow =
  (id: string, row: GameRow, entrants: Entrants, terms: GameTerms): NewPlay =>
  (starting) => {
    const written = new WrittenGame(row, 0, entrants);
    const arrivals = written.lines.map((line) => ({ line }));
    return newGame(id, written, arrivals, terms)(starting);
  };

/** All that a plan does to one recorded game. What it does not speak of stays. */
export class Revision implements Step {
  readonly loads: string[];
  /** By seat: cards that differ, and those that only add rolls. */
  readonly corrected = new Map<number, WrittenLine>();
  readonly fuller = new Map<number, WrittenLine>();
  readonly renamed = new Map<number, WrittenLine>();
  readonly leaving = new Set<number>();
  readonly arriving: Arrival[] = [];
  identity?: GameIdentity;
  lane?: string;
  /** Who played is corrected, and not only regrouped. */
  isReplaced = false;
  /** The written game that it is as a whole, whose order of bowlers a replacement takes. */
  written?: WrittenGame;

  constructor(
    private readonly game: RecordedGame,
    private readonly reason = '',
  ) {
    this.loads = [game.id];
  }

  async apply(writing: Writing): Promise<void> {
    const { unit } = writing;
    let stream = await unit.get(gameAggregate, this.game.id);
    for (const event of await this.events(writing)) stream = appendToGame(unit, stream, event);
  }

  private async events(writing: Writing): Promise<GameEvent[]> {
    const {
      game: { state },
      identity,
      reason,
      renamed,
    } = this;
    const { importId } = writing;
    const ids = await writing.idsOf([...renamed.values()]);
    const successors = new Map([...renamed.keys()].map((seat, index) => [seat, ids[index]]));
    const playerIds = state.playerIds.map((id, seat) => successors.get(seat) ?? id);
    const amended: GameEvent = {
      type: 'GameAmended',
      data: { ...identityOf(identity ?? state), playerIds, reason, importId },
    };
    return [
      ...(identity || renamed.size > 0 ? [amended] : []),
      ...(await this.changesOfLines(playerIds, writing)),
    ];
  }

  private async changesOfLines(playerIds: string[], writing: Writing): Promise<GameEvent[]> {
    const { game, corrected, fuller, leaving, arriving, lane, reason } = this;
    const { importId } = writing;
    const lineAt = (seat: number) =>
      lineOf(
        playerIds[seat] ?? '',
        (corrected.get(seat) ?? fuller.get(seat))?.card ?? cardAt(game.state, seat),
      );
    const staying = [...playerIds.keys()].filter((seat) => !leaving.has(seat));
    const arrived = await linesOf(arriving, writing);
    const lines = [...staying.map(lineAt), ...arrived.lines];
    if (lines.every(({ withdrawn }) => withdrawn))
      return [{ type: 'GameVoided', data: { reason: EMPTIED, retracted: true, importId } }];

    const data = { ...arrived, lines, lane, importId };
    const isFromFile = importId !== undefined && this.written && game.canPart;
    if (this.isReplaced || (corrected.size > 0 && isFromFile))
      return [
        { type: 'GameReplaced', data: { ...data, lines: this.inWrittenOrder(lines, staying), reason } },
      ];

    const corrections = [...corrected.keys()].map((seat): GameEvent => ({
      type: 'GameCorrected',
      data: { ...lineAt(seat), reason, importId },
    }));
    const isRegrouped = leaving.size > 0 || arriving.some(({ from }) => from);
    const addsRolls = fuller.size > 0 || arriving.length > 0;
    if (!isRegrouped && !addsRolls && lane === undefined) return corrections;
    return [...corrections, { type: addsRolls && !isRegrouped ? 'RollsAdded' : 'GameRegrouped', data }];
  }

  /** A leaver whom it does not list comes last. */
  private inWrittenOrder(lines: Line[], staying: number[]): Line[] {
    const { game, arriving } = this;
    const order = this.written?.lines ?? [];
    const ranks = [
      ...staying.map((seat) =>
        order.findIndex(({ home }) => home?.game.id === game.id && home.seat === seat),
      ),
      ...arriving.map(({ line }) => order.indexOf(line)),
    ];
    return lines
      .map((line, index) => ({ line, rank: ranks[index] === -1 ? order.length : (ranks[index] ?? 0) }))
      .sort((one, other) => one.rank - other.rank)
      .map(({ line }) => line);
  }
}
