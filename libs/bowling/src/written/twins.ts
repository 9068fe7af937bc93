// Lines that would be new, but have the scores of other play: a date, lane or name was mended, or rows were pasted twice.

import { type Records, addTo } from '@scorebook/event-store';
import type { Planning } from '@scorebook/imports';
import { type Named, recordedIdsOf } from '@scorebook/players';
import { type Card, finalScoreOf } from '../domain/card';
import { gameAggregate } from '../domain/evolve';
import { type Version, cardAt } from '../domain/game';
import { keysOfWin, markOf, winnersAmong } from '../keys';
import { framesIn } from '../projections/games';
import { RecordedGame } from './recorded-game';
import { groupsOf, linkTo } from './same-night';
import type { Claims, GameTerms, Seat, WrittenGame, WrittenLine } from './written-game';

const GAMES_AT_ONCE = 200;

// The tables only point to the games to look at, and each is then judged by its own stream.
const GAMES_OF_NIGHTS = `
  SELECT unnest(array_agg(game_id)) AS id FROM projection.bowling_cards JOIN projection.players ON id = player_id
  WHERE current_id = ANY ($1) GROUP BY current_id, played_on
  HAVING current_id || ' ' || string_agg(score::text, ',' ORDER BY game_number, position) IN (SELECT unnest($2::text[]))
  ORDER BY played_on`;
const GAMES_WITH_FRAMES = `
  SELECT game_id AS id FROM projection.bowling_cards JOIN projection.players ON id = player_id
  JOIN projection.bowling_games USING (game_id)
  WHERE current_id = ANY ($1) AND detail = 'rolls'
    AND current_id || ' ' || (frames ->> player_id::text) IN (SELECT unnest($2::text[]))`;

const scoreAt = ({ game, seat }: Seat) => finalScoreOf(cardAt(game.state, seat));
const scoresOf = (lines: readonly WrittenLine[]) => lines.map(({ score }) => score).join();
const isFresh = ({ home }: WrittenLine) => !home;
const finishersOf = ({ lines }: WrittenGame) => lines.filter(({ score }) => score !== null);
/** One bowler's total is too common to tell a game by. */
const isTelling = (game: WrittenGame) =>
  finishersOf(game).length > 1 || game.lines.some(({ hasRolls }) => hasRolls);
const cardsOf = ({ lines }: WrittenGame) => lines.map(({ card }) => card);
const signatureOf = (scores: [string, number | null][]) =>
  scores
    .filter(([, score]) => score !== null)
    .map((each) => each.join(' '))
    .sort()
    .join();

/** The keys of a recorded game that has the same result as these cards. */
export async function keysOfTwin(
  records: Records,
  cards: readonly Card[],
  playerAt: (seat: number) => Named | undefined | Promise<Named | undefined>,
): Promise<string[]> {
  const [seat] = winnersAmong(cards);
  const winner = seat === undefined ? seat : await playerAt(seat);
  return winner ? keysOfWin(cards, await recordedIdsOf(records, winner)) : [];
}

export class Twins {
  /** Each is all that one bowler has on one day of a sheet, if that is two or more games and none is recorded. */
  private readonly nights: WrittenLine[][] = [];

  constructor(
    private readonly terms: GameTerms,
    private readonly claims: Claims,
  ) {}

  /** For each day of a sheet, once its lines have been placed. */
  lookAtNight(written: readonly WrittenGame[], recorded: readonly RecordedGame[]): void {
    if (written.every(({ lines }) => !lines.some(isFresh))) return;
    const inOrder = written.toSorted((one, other) => (one.number ?? 0) - (other.number ?? 0));
    const nights = groupsOf(inOrder.flatMap(finishersOf), ({ entrant }) => entrant.player?.id ?? entrant);
    markRepeats(inOrder, nights);
    const fresh = nights.filter((night) => night.length > 1 && night.every(isFresh));
    for (const night of fresh) this.nights.push(night);

    const alike = new Map<string, Seat[][]>();
    for (const seats of nightsIn(recorded.filter(({ state }) => state.playedOn === written[0]?.playedOn)))
      addTo(alike, seats.map(scoreAt).join(), seats);
    for (const night of fresh) {
      // Another bowler's night is this one only if they are missing from the very games that it is written in.
      const isMissing = (seat: Seat, index: number) =>
        !this.claims.has(seat) && isBeside(night[index] as WrittenLine, seat.game);
      pair(
        night,
        alike
          .get(scoresOf(night))
          ?.find((seats) => bowlerAt(seats[0] as Seat) === night[0]?.playerId || seats.every(isMissing)),
      );
    }
  }

  /** On any day. */
  async search(records: Planning, written: readonly WrittenGame[]): Promise<void> {
    const fresh = written.filter(
      (game) => isTelling(game) && game.lines.every((line) => !line.home && line.playerId),
    );
    await this.searchGames(records, fresh);
    if (this.terms.from !== 'sheet') return;
    await this.searchNights(records);
    await this.searchRolls(
      records,
      written.flatMap(finishersOf).filter((line) => line.hasRolls && !line.home && !line.twin),
    );
  }

  /** A whole game of two or more bowlers, or of one bowler's rolls. */
  private async searchGames(records: Planning, written: readonly WrittenGame[]): Promise<void> {
    const keys: string[] = [];
    for (const game of written)
      keys.push(...(await keysOfTwin(records, cardsOf(game), (seat) => game.lines[seat]?.entrant.player)));
    const ids = await records.idsUnder([...new Set(keys)]);
    if (ids.length === 0) return;
    const wanted = new Map<string, WrittenGame[]>();
    for (const game of written)
      addTo(wanted, signatureOf(game.lines.map(({ playerId, score }) => [playerId, score])), game);
    for await (const games of this.load(records, ids, written.length)) {
      for (const game of games) {
        const signature = ({ playerIds, cards }: Version) =>
          signatureOf(cards.map((card, seat) => [game.now(playerIds[seat] ?? '').id, finalScoreOf(card)]));
        for (const key of new Set(game.versions.map(signature))) {
          const left = (wanted.get(key) ?? []).filter((each) => !this.pairGame(each, game));
          if (left.length > 0) wanted.set(key, left);
          else wanted.delete(key);
        }
      }
      if (wanted.size === 0) return;
    }
  }

  /** Tells whether the search can end: a twin that the sheet has too may yet give way to one that it has lost. */
  private pairGame({ lines }: WrittenGame, game: RecordedGame): boolean {
    const links = lines.flatMap((line) => linkTo(game, line));
    if (!links.every(({ agrees }) => agrees)) return false;
    for (const link of links) link.line.twin = link;
    return !links.some((link) => this.claims.has(link));
  }

  private async searchNights(records: Planning): Promise<void> {
    const wanted = new Map<string, WrittenLine[][]>();
    for (const night of this.nights.splice(0))
      if (night[0]?.playerId && night.some(({ twin }) => !twin))
        addTo(wanted, `${night[0].playerId} ${scoresOf(night)}`, night);
    const games: RecordedGame[] = [];
    for await (const part of this.load(records, await idsFrom(records, GAMES_OF_NIGHTS, wanted)))
      games.push(...part);
    const unclaimedFirst = nightsIn(games).sort(
      ([one], [other]) => Number(this.claims.has(one as Seat)) - Number(this.claims.has(other as Seat)),
    );
    for (const seats of unclaimedFirst)
      for (const night of wanted.get(`${bowlerAt(seats[0] as Seat)} ${seats.map(scoreAt).join()}`) ?? [])
        pair(night, seats);
  }

  private async searchRolls(records: Planning, lines: readonly WrittenLine[]): Promise<void> {
    const wanted = new Map<string, WrittenLine[]>();
    for (const line of lines)
      if (line.playerId) addTo(wanted, `${line.playerId} ${JSON.stringify(framesIn(line.card))}`, line);
    for await (const games of this.load(records, await idsFrom(records, GAMES_WITH_FRAMES, wanted))) {
      for (const seat of games.flatMap(seatsIn)) {
        const frames = JSON.stringify(framesIn(cardAt(seat.game.state, seat.seat)));
        for (const line of wanted.get(`${bowlerAt(seat)} ${frames}`) ?? [])
          if (!line.twin || this.claims.has(line.twin)) line.twin = seat;
      }
    }
  }

  private async *load(
    records: Planning,
    ids: readonly string[],
    atOnce = GAMES_AT_ONCE,
  ): AsyncGenerator<RecordedGame[]> {
    const { from, fixtureId } = this.terms;
    for await (const part of records.inParts(ids, Math.min(atOnce, GAMES_AT_ONCE))) {
      const games = await RecordedGame.of(records, await records.getAll(gameAggregate, part));
      yield games.filter(
        ({ state, holder = fixtureId }) => !state.voided && (from !== 'card' || holder === fixtureId),
      );
    }
  }
}

/** `wanted` has texts that each begin with a player's id. */
async function idsFrom(
  { sql }: Planning,
  query: string,
  wanted: ReadonlyMap<string, unknown>,
): Promise<string[]> {
  const texts = [...wanted.keys()];
  if (texts.length === 0) return [];
  const playerIds = new Set(texts.map((text) => text.split(' ', 1)[0]));
  return [
    ...new Set((await sql.query<{ id: string }>(query, [[...playerIds], texts])).rows.map(({ id }) => id)),
  ];
}

/** Whether the line's game is, or has other lines in, that recorded game. */
export const isBeside = ({ game: { own, lines } }: WrittenLine, game: RecordedGame): boolean =>
  own?.game.id === game.id || lines.some(({ home }) => home?.game.id === game.id && !home.moves);

const bowlerAt = ({ game, seat }: Seat) => game.bowlers[seat]?.id ?? '';
const seatsIn = (game: RecordedGame): Seat[] => game.stayers.map((seat) => ({ game, seat }));

/** Each bowler's games of each day, in the order bowled. */
function nightsIn(games: readonly RecordedGame[]): Seat[][] {
  const turnOf = ({ state }: RecordedGame) => state.number ?? Number.MAX_SAFE_INTEGER;
  const inOrder = games
    .filter(({ state }) => !state.voided)
    .sort((one, other) => turnOf(one) - turnOf(other) || one.state.position - other.state.position);
  return groupsOf(inOrder.flatMap(seatsIn), (seat) => `${bowlerAt(seat)} ${seat.game.state.playedOn}`);
}

function pair(night: readonly WrittenLine[], seats: readonly Seat[] = []): void {
  for (const [index, line] of night.entries()) line.twin ??= seats[index];
}

/** Within one day of a sheet: a whole game that comes again, or a bowler's night that is the same games twice over. */
function markRepeats(games: readonly WrittenGame[], nights: readonly WrittenLine[][]): void {
  const signature = (game: WrittenGame) =>
    signatureOf(game.lines.map(({ entrant, score }) => [entrant.player?.id ?? entrant.name, score]));
  // Most games differ by their scores alone.
  const alike = groupsOf(games.filter(isTelling), (game) => markOf(cardsOf(game))).filter(
    ({ length }) => length > 1,
  );
  for (const same of alike.flatMap((some) => groupsOf(some, signature))) {
    const [first, ...again] = same.toSorted((one, other) => one.homeless.length - other.homeless.length);
    const [original] = first?.lines ?? [];
    // Two games on the same rows were not pasted.
    for (const [line] of again.map(({ lines }) => lines))
      if (line && line.line !== original?.line) line.repeats = original;
  }
  for (const night of nights) {
    const half = night.length / 2;
    const [first, second] = [night.slice(0, half), night.slice(half)];
    if (half >= 2 && second[0] && second[0].line !== first[0]?.line && scoresOf(first) === scoresOf(second))
      second[0].repeats = first[0];
  }
}
