import { keyOfPlayer } from '@scorebook/contests';
import { type Records, addTo } from '@scorebook/event-store';
import { type Entrants, Plan, type Planning, entrantsNamed } from '@scorebook/imports';
import { findPlayer, recordedIdsOf } from '@scorebook/players';
import { cardOf } from '../domain/card';
import { gameAggregate } from '../domain/evolve';
import type { GameIdentity } from '../domain/game-identity';
import { keyOfNight, keyOfNumber } from '../keys';
import { recogniseErased } from './erased-names';
import { settleTwins } from './moves';
import { Night } from './night';
import { placeKey } from './own-game';
import { RecordedGame } from './recorded-game';
import { groupsOf } from './same-night';
import { Twins, keysOfTwin } from './twins';
import { GamePlanner } from './planner';
import { Claims, type GameRow, type GameTerms, WrittenGame } from './written-game';

const DAYS_AT_ONCE = 20;

/** One numbered game can only be a game with that number, or without any. */
const keysOfPlace = (row: GameRow): string[] => [
  keyOfNumber(row),
  keyOfNumber({ playedOn: row.playedOn, number: null }),
];

/** What planning one game file looks up. */
export async function keysFor(records: Records, row: GameRow): Promise<string[]> {
  const playerAt = (seat: number) => findPlayer(records, row.cards[seat]?.name ?? '');
  return [...keysOfPlace(row), ...(await keysOfTwin(records, row.cards.map(cardOf), playerAt))];
}

/** Holds written games against what each of their bowlers has on that day, however it came in. */
export async function planGames(
  records: Planning,
  rows: readonly GameRow[],
  terms: GameTerms,
): Promise<Plan> {
  const names = new Set<string>();
  for (const { cards } of rows) for (const { name } of cards) names.add(name);
  const plan = new Plan(await entrantsNamed(records, names));
  // A game leaves its night once it is judged, so that a long sheet's are let go of as its plan grows.
  const nights = nightsOf(rows, plan.entrants);
  if (terms.from === 'file' || terms.from === 'sheet') await recogniseErased(records, nights, plan);

  const claims = new Claims();
  const [twins, planner] = [new Twins(terms, claims), new GamePlanner(plan, terms, claims)];
  let places: Set<string> | undefined;
  const isWritten = (place: GameIdentity) => (places ??= new Set(rows.map(placeKey))).has(placeKey(place));
  for await (const part of records.inParts(nights, DAYS_AT_ONCE)) {
    const recorded = await recordedOn(records, part.flat(), terms);
    for (const written of part) {
      const day = written[0]?.playedOn ?? '';
      const games = recorded.get(day) ?? [];
      await findReplaced(records, written);
      new Night(day, games, terms, claims).place(written, isWritten);
      if (terms.from === 'sheet') twins.lookAtNight(written, games);
      // A game that is all found needs nothing of other days, so what was read for it can be let go of.
      for (const game of written.splice(0)) {
        const isFound =
          game.homeless.length === 0 && (!game.own || claims.leftIn(game.own.game).length === 0);
        if (isFound) planner.judge(game);
        else written.push(game);
      }
    }
  }
  const open = nights.flat();
  await twins.search(records, open);
  settleTwins(open.splice(0), terms, claims, plan);
  for await (const part of records.inParts(nights, DAYS_AT_ONCE))
    for (const game of part.flatMap((written) => written.splice(0))) planner.judge(game);
  plan.notes.sort((one, other) => (one.row ?? 0) - (other.row ?? 0));
  plan.clashes.sort((one, other) => (one.number ?? 0) - (other.number ?? 0));
  return plan;
}

function nightsOf(rows: readonly GameRow[], entrants: Entrants): WrittenGame[][] {
  return groupsOf(
    rows.map((row, index) => new WrittenGame(row, index, entrants)),
    ({ playedOn }) => playedOn,
  ).sort(([one], [other]) => (String(one?.playedOn) < String(other?.playedOn) ? -1 : 1));
}

/** By day, the games that these could be, now or as they once were. */
async function recordedOn(
  records: Planning,
  written: WrittenGame[],
  { from }: GameTerms,
): Promise<Map<string, RecordedGame[]>> {
  // A league's night has many cards, and each need read the others only if one of its own bowlers has played that day.
  const isAlone =
    from === 'card' && (await records.idsUnder(await keysOfBowlers(records, written))).length === 0;
  const keys = written.flatMap(({ row }) => {
    if (from !== 'sheet' && row.number !== null) return keysOfPlace(row);
    return isAlone || (from === 'typed' && row.cards.length === 1) ? [] : keyOfNight(row.playedOn);
  });
  const byDay = new Map<string, RecordedGame[]>();
  for (const game of await RecordedGame.of(records, await records.find(gameAggregate, [...new Set(keys)])))
    for (const day of new Set(game.versions.map(({ playedOn }) => playedOn))) addTo(byDay, day, game);
  return byDay;
}

async function keysOfBowlers(records: Records, written: WrittenGame[]): Promise<string[]> {
  const days = [...new Set(written.map(({ playedOn }) => playedOn))];
  const keys: string[] = [];
  for (const player of new Set(written.flatMap(({ lines }) => lines.map(({ entrant }) => entrant.player))))
    for (const id of player ? await recordedIdsOf(records, player) : [])
      keys.push(...days.map((day) => keyOfPlayer(id, day)));
  return keys;
}

/** A card that replaces another says itself which game each of its own is. */
async function findReplaced(records: Planning, written: WrittenGame[]): Promise<void> {
  for (const each of written) {
    if (each.row.gameId === undefined) continue;
    const [game] = await RecordedGame.of(records, [await records.get(gameAggregate, each.row.gameId)]);
    const isAsWritten =
      game?.state.playedOn === each.playedOn && (each.lane ?? game.state.lane) === game.state.lane;
    each.own = game && { game, version: game.state, relocates: !isAsWritten };
  }
}
