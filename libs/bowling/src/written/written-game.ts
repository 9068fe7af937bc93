import type { Entrant, Entrants, Terms } from '@scorebook/imports';
import type { Place } from '@scorebook/refusal';
import { type Card, cardOf, finalScoreOf } from '../domain/card';
import { type GameIdentity, identityOf } from '../domain/game-identity';
import type { Version } from '../domain/game';
import type { WrittenCard } from '../game-file';
import type { RecordedGame } from './recorded-game';

/** One game, as a file, a sheet, a form or a card has it. */
export interface GameRow extends GameIdentity {
  cards: WrittenCard[];
  /** The id that it gets if it is new. */
  newId?: string;
  /** On a card that replaces another: the fixture's game that this one stands for. */
  gameId?: string;
}

export interface GameTerms extends Terms {
  /** A file is one real game, whereas a sheet's game without a lane may be a whole night's. */
  from: 'file' | 'sheet' | 'typed' | 'card';
  /** A card's own fixture. */
  fixtureId?: string;
}

/** `players` are names or ids. */
export const totalsRow = (
  identity: GameIdentity,
  players: readonly string[],
  totals: readonly number[],
): GameRow => ({
  ...identityOf(identity),
  cards: players.map((name, seat) => ({ line: seat + 1, name, rolls: [], total: totals[seat] })),
});

/** One bowler's place in a recorded game. */
export interface Seat {
  game: RecordedGame;
  seat: number;
}

/** Where a written line is recorded already. */
export interface Home extends Seat {
  /** It leaves that game for the one that it is written in. */
  moves?: boolean;
  /** It is recorded under another name, which the row has mended. */
  isRenamed?: boolean;
}

/** One bowler's game. */
export class WrittenLine implements Place {
  readonly line: number;
  readonly sheet: string | undefined;
  readonly score: number | null;
  home?: Home;
  /** Play under another date, lane or name that it seems to be. */
  twin?: Seat;
  /** An earlier line of the same sheet that it repeats. */
  repeats?: WrittenLine;

  constructor(
    readonly game: WrittenGame,
    private readonly written: WrittenCard,
    public entrant: Entrant,
  ) {
    this.line = written.line;
    this.sheet = written.sheet;
    this.score = written.total ?? finalScoreOf(this.card);
  }

  /** Made when it is wanted, since a sheet's rolls would take too much memory as cards. */
  get card(): Card {
    return cardOf(this.written);
  }

  get hasRolls(): boolean {
    return this.written.total === undefined;
  }

  /** Empty for a name that nobody has. */
  get playerId(): string {
    return this.entrant.player?.id ?? '';
  }
}

export class WrittenGame implements GameIdentity {
  readonly playedOn: string;
  readonly number: number | null;
  readonly lane: string | null;
  readonly lines: WrittenLine[];
  /** The recorded game that it is as a whole, so that each must have all the other's bowlers. */
  own?: {
    game: RecordedGame;
    /** The scoresheet that it goes by, which may be from before an amendment. */
    version: Version;
    /** An amendment took the game away from this date, number or lane, and whether they are still free. */
    amendedFrom?: 'free' | 'taken';
    /** The row has mended the game's date, number or lane. */
    relocates?: boolean;
  };

  constructor(
    readonly row: GameRow,
    readonly index: number,
    entrants: Entrants,
  ) {
    this.playedOn = row.playedOn;
    this.number = row.number;
    this.lane = row.lane;
    this.lines = row.cards.map((card) => new WrittenLine(this, card, entrants.named(card.name)));
  }

  get homeless(): WrittenLine[] {
    return this.lines.filter(({ home }) => !home);
  }
}

/** The recorded places that written lines have been found in. */
export class Claims {
  private readonly seats = new Map<string, number[]>();
  /** The imports that made those games. */
  readonly imports = new Set<string | undefined>();

  has({ game, seat }: Seat): boolean {
    return this.seats.get(game.id)?.includes(seat) ?? false;
  }

  give(line: WrittenLine, home: Home): void {
    line.home = home;
    this.seats.set(home.game.id, (this.seats.get(home.game.id) ?? []).concat(home.seat));
    this.imports.add(home.game.state.broughtBy);
  }

  /** The bowlers of a game whom no line has. A sheet of totals has no way to list a leaver. */
  leftIn(game: RecordedGame): number[] {
    return game.stayers.filter((seat) => !this.has({ game, seat }));
  }
}
