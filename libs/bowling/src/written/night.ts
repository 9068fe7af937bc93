import { addTo } from '@scorebook/event-store';
import type { Version } from '../domain/game';
import type { GameIdentity } from '../domain/game-identity';
import { ownGameOf, placeKey } from './own-game';
import type { RecordedGame } from './recorded-game';
import { type Link, byNumber, byOrder, groupsOf, isSameNight, linkTo } from './same-night';
import type { Claims, GameTerms, WrittenGame, WrittenLine } from './written-game';

const bowlerKey = (playerId: string, number: number | null, hasLane: boolean) =>
  number === null ? playerId : `${playerId} ${number} ${String(hasLane)}`;

/** The recorded games of one day. It finds where each written line of that day is among them, if it is. */
export class Night {
  private readonly byPlace = new Map<string, RecordedGame[]>();
  private readonly byBowler = new Map<string, RecordedGame[]>();
  private readonly games: RecordedGame[];

  constructor(
    day: string,
    /** Those that were ever on that day. */
    recorded: readonly RecordedGame[],
    private readonly terms: GameTerms,
    private readonly claims: Claims,
  ) {
    const { from } = terms;
    // Only a file can be older than a void or an amendment. A card never takes another fixture's play.
    const isFile = from === 'file' || from === 'sheet';
    this.games = recorded.filter(
      ({ state, holder }) =>
        isFile || (!state.voided && state.playedOn === day && !(from === 'card' && holder)),
    );
    for (const game of this.games) {
      const versions = (isFile ? game.versions : [game.state]).filter(({ playedOn }) => playedOn === day);
      for (const key of new Set(versions.map(placeKey))) addTo(this.byPlace, key, game);
      const [{ number, lane } = game.state] = versions;
      for (const id of new Set(
        versions.flatMap(({ playerIds }) => playerIds.map((each) => game.now(each).id)),
      ))
        addTo(this.byBowler, bowlerKey(id, from === 'card' ? null : number, lane !== null), game);
    }
  }

  place(written: readonly WrittenGame[], isWritten: (place: GameIdentity) => boolean): void {
    if (this.terms.from === 'typed' && written[0]?.number === null) {
      this.findTyped(written[0]);
      return;
    }
    for (const game of written) this.findOwn(game, isWritten);
    if (this.games.length === 0) return;
    this.findElsewhere(written);
    for (const game of written) {
      this.findVoid(game);
      this.regroup(game);
    }
  }

  private findOwn(written: WrittenGame, isWritten: (place: GameIdentity) => boolean): void {
    // A sheet's game without a lane is the night's, which is more than any one fixture's.
    const isNight = this.terms.from === 'sheet' && written.lane === null;
    const there = this.gamesAt(written).filter(({ state, holder }) => !state.voided && !(isNight && holder));
    const own = (written.own ??= ownGameOf(written, there, isWritten));
    if (!own) return;
    const { game, version } = own;
    const seated = new Set<number>();
    for (const sheet of [version, game.state]) {
      for (const line of written.homeless) {
        const seat = game.seatFrom(sheet, line.playerId);
        if (seat >= 0 && !seated.has(seat)) this.claims.give(line, { game, seat });
        seated.add(seat);
      }
    }
  }

  private findElsewhere(written: readonly WrittenGame[]): void {
    const [numbered, unnumbered]: [Link[], Link[]] = [[], []];
    for (const game of written) {
      for (const line of game.homeless) {
        for (const other of this.gamesOf(line)) {
          if (other.state.voided) continue;
          const isByNumber = game.number !== null && other.state.number !== null;
          (isByNumber ? numbered : unnumbered).push(...[linkTo(other, line)].flat());
        }
      }
    }
    // A whole game with the same bowlers and scores needs no other evidence.
    for (const ofWritten of groupsOf(unnumbered, ({ line }) => line.game)) {
      const whole = groupsOf(ofWritten, ({ game }) => game).find(
        (links) => hasSameBowlers(links) && links.every((link) => link.agrees && !this.claims.has(link)),
      );
      for (const link of whole ?? []) this.claim(link);
    }
    // One real game with the very same number and bowlers is that game, whatever its scores.
    if (this.terms.from !== 'sheet')
      for (const link of groupsOf(numbered, ({ game }) => game).find(hasSameBowlers) ?? []) this.claim(link);
    const turns = new Map(written.map((game, index) => [game, game.number ?? index + 1]));
    const standing = this.games.filter(({ state }) => !state.voided);
    const links = [
      ...byNumber(numbered),
      ...byOrder(unnumbered, standing, ({ game }) => turns.get(game) ?? 0),
    ];
    for (const link of links) if (link.agrees) this.claim(link);
    for (const link of links) this.claim(link);
  }

  /** Lines that are all as they were in a void game stay void, unless they have been recorded again since. */
  private findVoid(written: WrittenGame): void {
    if (this.terms.takesBack?.includes('game-voided')) return;
    const others = written.lines.flatMap((line) => this.gamesOf(line));
    for (const game of new Set([...this.gamesAt(written), ...others])) {
      if (!game.state.voided || (game.state.number === null && !game.holder)) continue;
      const lines = game.versions.map((version) => this.linesOnVoid(written, game, version)).find(Boolean);
      for (const line of lines ?? [])
        if (!isAtHome(line)) this.claims.give(line, { game, seat: game.seatOf(line.playerId) });
    }
  }

  /** The lines that one scoresheet of a void game has, if that is all of it, or all of one lane's game. */
  private linesOnVoid(
    { lines, lane }: WrittenGame,
    game: RecordedGame,
    version: Version,
  ): WrittenLine[] | undefined {
    const shared = lines.filter(({ playerId }) => game.cardOn(version, playerId));
    const hasAll = shared.length >= version.cards.filter(({ withdrawn }) => !withdrawn).length;
    const isAll = shared.length === lines.length;
    const isPartOfNight = lane !== null && version.lane === null;
    const isIt = isPartOfNight ? isAll : hasAll && (isAll || this.terms.from === 'sheet' || lane === null);
    const agrees = ({ playerId, card }: WrittenLine) =>
      game.standingOf(playerId, card, game.seatOf(playerId)) !== 'different';
    return isIt && shared.every(agrees) ? shared : undefined;
  }

  /** Lines that were found elsewhere: that game may be this very one, or else they may have to move to this one. */
  private regroup(written: WrittenGame): void {
    const { from } = this.terms;
    const { lines, own } = written;
    const away = lines.flatMap(({ home }) =>
      home && home.game !== own?.game && !home.game.state.voided ? home : [],
    );
    const [game, ...others] = new Set(away.map((home) => home.game));
    if (!own && game && others.length === 0 && this.isOneGame(written, game, away.length)) {
      written.own = { game, version: game.state };
      return;
    }
    for (const home of away) home.moves = from === 'card' || (written.lane !== null && home.game.isLoose);
    const needsOwn = lines.some(({ home }) => !home || home.moves === true || home.game === own?.game);
    if (!needsOwn) written.own = undefined;
  }

  private isOneGame({ lines, lane }: WrittenGame, game: RecordedGame, shared: number): boolean {
    const isIn = (line: WrittenLine) => line.home?.game === game;
    const hasOthers = game.stayers.some(
      (seat) => !lines.some((line) => isIn(line) && line.home?.seat === seat),
    );
    if (!hasOthers && shared >= lines.filter(({ score }) => score !== null).length) return true;
    if (
      this.terms.from === 'sheet' ||
      game.state.number === null ||
      game.holder ||
      lines[0]?.game.number === null
    )
      return false;
    // Two real games cannot share a bowler and a number, so they differ in who played.
    return hasOthers ? !game.isLoose : lane !== null && game.hasRolls;
  }

  /** A result typed without a number is always a new game, but its scores may be another's. */
  private findTyped({ lines }: WrittenGame): void {
    const links = this.games.map((game) => lines.flatMap((line) => linkTo(game, line))).find(isSameNight);
    for (const link of links ?? []) link.line.twin = link;
  }

  private claim({ line, game, seat }: Link): void {
    if (!line.home && !this.claims.has({ game, seat })) this.claims.give(line, { game, seat });
  }

  private gamesAt(identity: GameIdentity): RecordedGame[] {
    return identity.number === null ? [] : (this.byPlace.get(placeKey(identity)) ?? []);
  }

  /** The bowler's games that the line could be in, if it is not in its own. Two lanes are two games. */
  private gamesOf({ playerId, game: { number, lane, own } }: WrittenLine): RecordedGame[] {
    const keys = new Set([
      playerId,
      bowlerKey(playerId, number, false),
      bowlerKey(playerId, number, lane === null),
    ]);
    return [...keys].flatMap((key) => this.byBowler.get(key) ?? []).filter((game) => game !== own?.game);
  }
}

const isAtHome = ({ home, playerId, card }: WrittenLine): boolean =>
  home !== undefined && home.game.standingOf(playerId, card, home.seat) !== 'different';

/** Of the links between one written game and one recorded one. Leavers do not count. */
function hasSameBowlers(links: Link[]): boolean {
  const [{ line, game }] = links as [Link];
  const stayers = links.filter((link) => link.line.score !== null).length;
  return (
    stayers === game.stayers.length &&
    stayers === line.game.lines.filter(({ score }) => score !== null).length
  );
}
