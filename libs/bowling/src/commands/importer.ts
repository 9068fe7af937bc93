import type { Stream, UnitOfWork } from '@scorebook/event-store';
import {
  type Named,
  faultsInNewName,
  findOrRegister,
  findPlayer,
  noNewcomers,
  playersNow,
  registeredAfter,
  samePlayerTwice,
} from '@scorebook/players';
import { type LineError, Refusal, nameOfPlace, placeOf } from '@scorebook/refusal';
import { cardOf } from '../domain/card';
import { type Entry, scoresOn } from '../domain/comparison';
import { type Game, everyoneIn, gameAggregate } from '../domain/game';
import { type GameIdentity, identityOf } from '../domain/game-identity';
import { headingOf } from '../domain/rules';
import { type Match, WrittenGame } from '../domain/written-game';
import type { WrittenCard } from '../game-file';
import { appendToGame } from './games';
import { gamesAt, gamesScoring } from './games-by-day';

export interface FileGame extends GameIdentity {
  cards: WrittenCard[];
}

/** What became of one game of a file. A receipt keeps it, so it holds no name. */
export interface Verdict {
  gameId: string;
  as: Exclude<Match['as'], 'clash'>;
  /** The players that a replacement left out. */
  dropped?: string[];
  /** A game of that day with the same players and scores, under another number. */
  twinId?: string;
  /** A duplicate but for a foul, which was not stored. */
  addsAFoul?: true;
}

/** A game of a file that disagrees with a recorded one. Nothing was written for it. */
export interface Clash {
  as: 'clash';
  game: Stream<Game>;
  sharesAPlayer: boolean;
}

/** A game of a file with names that cannot be taken. Nothing was written for it. */
export interface Faulty {
  as: 'faulty';
  faults: LineError[];
}

export interface ImportOptions {
  /** With one, the file replaces what disagrees with it. */
  reason: string | undefined;
  knownPlayers: boolean | undefined;
}

/** Records the games of one file or sheet, each unless the record book has it already. */
export class Importer {
  readonly newcomers = noNewcomers();
  /** The games that the file has turned out to hold. */
  readonly gameIds = new Set<string>();

  constructor(
    private readonly unit: UnitOfWork,
    private readonly options: ImportOptions,
  ) {}

  async take(file: FileGame): Promise<Verdict | Clash | Faulty> {
    const verdict = await this.judge(file);
    if ('gameId' in verdict) this.gameIds.add(verdict.gameId);
    return verdict;
  }

  private async judge(file: FileGame): Promise<Verdict | Clash | Faulty> {
    const mayReplace = this.options.reason !== undefined;
    const players = await this.playersOf(file);
    const entries = file.cards.map((card, seat) => ({ playerId: players[seat]?.id, card: cardOf(card) }));

    const there = await gamesAt(this.unit, [file]);
    let written = await this.written(file, entries, players, there);
    let match = written.match(there, mayReplace);
    let alike: Stream<Game>[] = [];
    if (match.as === 'new') {
      alike = await gamesScoring(
        this.unit,
        file.playedOn,
        scoresOn(entries.map(({ card }) => card)),
        this.gameIds,
      );
      if (alike.length > 0) written = await this.written(file, entries, players, [...there, ...alike]);
      match = written.matchUnnumbered(alike, mayReplace);
    }

    const ids = written.playerIdsBeside([
      ...written.everAt(there),
      ...(match.game ? [match.game.state] : []),
    ]);
    if (ids.some((id, seat) => id !== players[seat]?.id)) this.unit.mentionsErasedName = true;
    const faults = file.cards.flatMap((card, seat) =>
      ids[seat] ? [] : faultsInNewName(card.name, card, this.options),
    );
    if (faults.length > 0) return { as: 'faulty', faults };

    if (match.as === 'new') {
      const lines = written.lines(await this.register(file, ids));
      const gameId = await this.unit.newId();
      this.unit.start(gameAggregate, gameId, { type: 'GameImported', data: { ...headingOf(file), lines } });
      return { gameId, as: 'new', twinId: written.twinAmong(alike)?.id };
    }
    const { as, game } = match;
    const { reason } = this.options;
    // It takes the file's lane, unless another game is on it.
    const lane = (written.standingAmong(there).length <= 1 && file.lane) || undefined;
    if (as === 'replacement' && reason !== undefined && !this.gameIds.has(game.id)) {
      const [playerIds, dropped] = await this.replacing(game.state, file, ids);
      const lines = written.linesInPlaceOf(game.state, playerIds);
      appendToGame(this.unit, game, { type: 'GameReplaced', data: { lines, lane, reason } });
      return { gameId: game.id, as, dropped };
    }
    if (as === 'replacement' || as === 'clash')
      return { as: 'clash', game, sharesAPlayer: written.sharesAPlayerWith(game.state) };
    if (as === 'fuller') {
      const lines = written.linesAddedTo(game.state, await this.register(file, ids));
      appendToGame(this.unit, game, { type: 'RollsAdded', data: { lines, lane } });
    }
    const addsAFoul = as === 'duplicate' && written.likenessTo(game.state) === 'fouled';
    return { gameId: game.id, as, ...(addsAFoul && { addsAFoul }) };
  }

  /** Nothing for a name that nobody has. */
  private async playersOf({ cards }: FileGame): Promise<(Named | undefined)[]> {
    const players: (Named | undefined)[] = [];
    for (const card of cards) {
      const player = await findPlayer(this.unit, card.name);
      if (player && players.some((other) => other?.id === player.id)) throw samePlayerTwice(player, card);
      players.push(player);
    }
    return players;
  }

  private async written(
    file: FileGame,
    entries: Entry[],
    players: (Named | undefined)[],
    games: Stream<Game>[],
  ): Promise<WrittenGame> {
    const recordedIds = games.flatMap(({ state }) => everyoneIn(state));
    const now = await playersNow(this.unit, recordedIds);
    // Only a namesake of an erased player can have come too late.
    const suspects = recordedIds.some((id) => now(id).erased)
      ? players.flatMap((player) => player ?? [])
      : [];
    const isLater = await registeredAfter(
      this.unit,
      suspects.map(({ id }) => id),
    );
    const cameAfter = (id: string, position: number) =>
      suspects.some((player) => player.id === id && isLater(player, position));
    return new WrittenGame(identityOf(file), entries, { now, cameAfter });
  }

  private register({ cards }: FileGame, ids: (string | undefined)[]): Promise<string[]> {
    const entrants = cards.map((card, seat) => ({ ...placeOf(card), name: ids[seat] ?? card.name }));
    return findOrRegister(this.unit, entrants, this.newcomers);
  }

  /** The players who replace a game's, and those of its own who are left out. An erased one never gets a name back. */
  private async replacing(
    game: Game,
    file: FileGame,
    ids: (string | undefined)[],
  ): Promise<[string[], string[]]> {
    const now = await playersNow(this.unit, game.playerIds);
    const dropped = game.playerIds.map(now).filter(({ id }) => !ids.includes(id));
    const erased = dropped.find((player) => player.erased);
    const unknown = file.cards.find((_card, seat) => !ids[seat]);
    if (erased && unknown) {
      throw Refusal.alreadyExists(
        `${nameOfPlace(unknown)} has a new name, and the recorded game has ${erased.name}. If that is them, write "${erased.name}" as the name; if not, register the new player first.`,
      );
    }
    return [await this.register(file, ids), dropped.map(({ id }) => id)];
  }
}
