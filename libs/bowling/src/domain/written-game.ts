import type { Stream } from '@scorebook/event-store';
import { type Line, lineOf } from './card';
import { type Entry, type Likeness, compareCards, compareGames } from './comparison';
import { type Game, type Scoresheet, cardAt, versionsOf } from './game';
import { type GameIdentity, isSameGame, laneKey } from './game-identity';

/** What matching needs to know of the players. */
export interface Members {
  /** Who a recorded id is now. */
  now: (recordedId: string) => { id: string; erased: boolean };
  /** Whether a player was registered after a position in the log. */
  cameAfter: (playerId: string, position: number) => boolean;
}

/**
 * What a written game is to the record book.
 *
 * - `duplicate`: it says nothing new of the game. `fuller`: it agrees, and adds to it.
 * - `corrected`, `voided`: it is what the game was before an admin's work, which stands.
 * - `replacement`, `clash`: it disagrees with the game, and may or may not replace it.
 */
export type Match =
  | { as: 'new'; game?: undefined }
  | { as: 'duplicate' | 'fuller' | 'corrected' | 'voided' | 'replacement' | 'clash'; game: Stream<Game> };

/** A game as a file or a sheet has it, to be held against those that are recorded. */
export class WrittenGame {
  constructor(
    readonly identity: GameIdentity,
    readonly entries: readonly Entry[],
    private readonly members: Members,
  ) {}

  /** `recorded` holds the games that ever had its date, number and lane, the latest first. */
  match(recorded: readonly Stream<Game>[], mayReplace: boolean): Match {
    const standing = this.standingAmong(recorded);
    const known = this.recognise(standing, recorded, mayReplace, (sheet, game) => this.isAt(sheet, game));
    if (known) return known;

    const [game, another] = standing;
    if (!game) return { as: 'new' };
    const isClear = !another || this.hasLaneOf(game.state);
    return { as: mayReplace && isClear ? 'replacement' : 'clash', game };
  }

  /** For one that would be new: a game scored live often has no number, and its file arrives later. */
  matchUnnumbered(recorded: readonly Stream<Game>[], mayReplace: boolean): Match {
    const isUnnumbered = (sheet: Scoresheet) =>
      sheet.number === null && sheet.playedOn === this.identity.playedOn;
    const counted = recorded.filter(({ state }) => !state.voided);
    const unnumbered = counted.filter(({ state }) => isUnnumbered(state));
    return this.recognise(unnumbered, counted, mayReplace, isUnnumbered) ?? { as: 'new' };
  }

  /** A game that differs from it in its number alone. */
  twinAmong(recorded: readonly Stream<Game>[]): Stream<Game> | undefined {
    const { playedOn, number } = this.identity;
    return recorded.find(
      ({ state }) =>
        !state.voided &&
        state.playedOn === playedOn &&
        state.number !== number &&
        this.likenessTo(state) !== 'different',
    );
  }

  /** The games that hold its date, number and lane now. One on its very lane comes first. */
  standingAmong(recorded: readonly Stream<Game>[]): Stream<Game>[] {
    return recorded
      .filter(({ state }) => !state.voided && this.isAt(state, state))
      .sort((one, other) => Number(this.hasLaneOf(other.state)) - Number(this.hasLaneOf(one.state)));
  }

  likenessTo(game: Game, sheet: Scoresheet = game): Likeness {
    return compareGames(this.unmasked([sheet], game), this.entriesOn(sheet));
  }

  sharesAPlayerWith(game: Game): boolean {
    const own = new Set(this.entries.map((entry) => entry.playerId));
    return versionsOf(game).some(
      (sheet) =>
        sheet.playerIds.some((id) => own.has(this.members.now(id).id)) ||
        this.likenessTo(game, sheet) !== 'different',
    );
  }

  /** Its players, with the erased ones of these games in place of the names that they once had. */
  playerIdsBeside(games: readonly Game[]): (string | undefined)[] {
    return games
      .reduce((entries, game) => this.unmasked(versionsOf(game), game, entries), this.entries)
      .map((entry) => entry.playerId);
  }

  /** The games that ever had its date, number and lane. */
  everAt(recorded: readonly Stream<Game>[]): Game[] {
    return recorded
      .map(({ state }) => state)
      .filter((game) => versionsOf(game).some((sheet) => this.isAt(sheet, game)));
  }

  /** The lines of a game that takes what this adds. Its players keep their seats. */
  linesAddedTo(game: Game, playerIds: readonly string[]): Line[] {
    const written = new Map(this.entries.map(({ card }, index) => [playerIds[index] ?? '', card]));
    const seated = this.entriesOn(game).map(({ playerId, card }, seat) => {
      const own = written.get(playerId) ?? card;
      written.delete(playerId);
      return lineOf(game.playerIds[seat] ?? '', compareCards(own, card) === 'fuller' ? own : card);
    });
    return [...seated, ...[...written].map(([playerId, card]) => lineOf(playerId, card))];
  }

  lines(playerIds: readonly string[]): Line[] {
    return this.entries.map(({ card }, index) => lineOf(playerIds[index] ?? '', card));
  }

  /** A total that agrees with recorded rolls keeps them, and a merged player keeps the id that was recorded. */
  linesInPlaceOf(game: Game, playerIds: readonly string[]): Line[] {
    const seats = new Map(this.entriesOn(game).map(({ playerId }, seat) => [playerId, seat]));
    return this.entries.map(({ card }, index) => {
      const playerId = playerIds[index] ?? '';
      const seat = seats.get(playerId) ?? -1;
      const old = game.cards[seat] ?? card;
      return lineOf(game.playerIds[seat] ?? playerId, compareCards(card, old) === 'same' ? old : card);
    });
  }

  /** Looks for it in the games that are at a place now, and then in all that were ever there. */
  private recognise(
    present: readonly Stream<Game>[],
    recorded: readonly Stream<Game>[],
    mayReplace: boolean,
    isThere: (sheet: Scoresheet, game: Game) => boolean,
  ): Match | undefined {
    for (const game of present) {
      const likeness = this.likenessTo(game.state);
      if (likeness === 'different') continue;
      if (this.hasAmendedLaneOf(game.state)) return { as: 'corrected', game };
      if (likeness === 'same') return { as: 'duplicate', game };
      if (likeness !== 'fuller') return { as: mayReplace ? 'replacement' : 'duplicate', game };
      const wasTakenOut = game.state.earlier.some((sheet) =>
        ['same', 'fouled', 'barer'].includes(this.likenessTo(game.state, sheet)),
      );
      return { as: wasTakenOut && !mayReplace ? 'corrected' : 'fuller', game };
    }
    for (const game of recorded) {
      const { state } = game;
      const versions = versionsOf(state);
      if (!versions.some((sheet) => isThere(sheet, state))) continue;
      const agreeing = versions.filter((sheet) => this.likenessTo(state, sheet) !== 'different');
      if (agreeing.length === 0) continue;
      if (!mayReplace) return { as: state.voided ? 'voided' : 'corrected', game };
      if (state.voided) continue;
      // No file can take back an amendment.
      const isReplaceable =
        present.includes(game) && agreeing.some((sheet) => !(sheet.amended && isThere(sheet, state)));
      return { as: isReplaceable ? 'replacement' : 'corrected', game };
    }
    return undefined;
  }

  private isAt(sheet: Scoresheet, game: Game): boolean {
    return isSameGame(this.identity, sheet, () => this.sharesAPlayerWith(game));
  }

  private hasLaneOf({ lane }: GameIdentity): boolean {
    return laneKey(lane) === laneKey(this.identity.lane);
  }

  private hasAmendedLaneOf(game: Game): boolean {
    return !this.hasLaneOf(game) && game.earlier.some((sheet) => sheet.amended && this.hasLaneOf(sheet));
  }

  /** An unknown name, or that of a namesake who came later, stands for an erased player who bowled the same. */
  private unmasked(sheets: readonly Scoresheet[], game: Game, given = this.entries): readonly Entry[] {
    const { now, cameAfter } = this.members;
    if (!sheets.some((sheet) => sheet.playerIds.some((id) => now(id).erased))) return given;
    const recorded = sheets.flatMap((sheet) => this.entriesOn(sheet));
    const isStranger = ({ playerId }: Entry) =>
      playerId === undefined ||
      (cameAfter(playerId, game.position) && !recorded.some((other) => other.playerId === playerId));

    const entries = [...given];
    for (const { playerId, card } of recorded) {
      if (!now(playerId).erased || entries.some((entry) => entry.playerId === playerId)) continue;
      const index = entries.findIndex(
        (entry) => isStranger(entry) && compareCards(entry.card, card) !== 'different',
      );
      const masked = entries[index];
      if (masked) entries[index] = { ...masked, playerId };
    }
    return entries;
  }

  private entriesOn(sheet: Scoresheet): Required<Entry>[] {
    return sheet.playerIds.map((id, seat) => ({
      playerId: this.members.now(id).id,
      card: cardAt(sheet, seat),
    }));
  }
}
