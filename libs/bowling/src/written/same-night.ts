// Whether written scores are those of games that are grouped another way: by lane, by fixture, or not at all.

import { addTo } from '@scorebook/event-store';
import { laneKey } from '../domain/game-identity';
import { type Tally, bearsOut } from './own-game';
import type { RecordedGame } from './recorded-game';
import type { Seat, WrittenLine } from './written-game';

/** A written line, and a place that the same bowler has in a recorded game of that day. */
export interface Link extends Seat {
  line: WrittenLine;
  agrees: boolean;
}

export function linkTo(game: RecordedGame, line: WrittenLine): Link | [] {
  const seat = game.seatOf(line.playerId);
  if (seat < 0) return [];
  return { line, game, seat, agrees: game.standingOf(line.playerId, line.card, seat) !== 'different' };
}

const tallyOf = (links: readonly Link[]): Tally => ({
  both: links.length,
  agreeing: links.filter(({ agrees }) => agrees).length,
});

/** Most of the scores agree. One equal total is chance. */
export function isSameNight(links: readonly Link[]): boolean {
  const { both, agreeing } = tallyOf(links);
  const haveRolls = ({ line, game, seat }: Link) =>
    line.hasRolls && game.state.cards[seat]?.total === undefined;
  return agreeing * 2 > both && (agreeing > 1 || links.every(haveRolls));
}

export function groupsOf<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[][] {
  const groups = new Map<unknown, Item[]>();
  for (const item of items) addTo(groups, keyOf(item), item);
  return [...groups.values()];
}

/** Those that hold, of links between games with the same number: by the whole night, or else lane by lane. */
export function byNumber(links: Link[]): Link[] {
  if (isSameNight(links)) return links;
  const lanes = groupsOf(
    links,
    ({ game, line }) => `${game.holder ?? laneKey(game.state.lane)}\n${laneKey(line.game.lane)}`,
  );
  return lanes.filter((lane) => bearsOut(tallyOf(lane))).flat();
}

/**
 * Those that hold, of links where one side has no numbers. Its games are then counted in order, from wherever makes
 * most scores agree, since either side may have practice before them.
 */
export function byOrder(
  links: Link[],
  games: readonly RecordedGame[],
  turnOf: (line: WrittenLine) => number,
): Link[] {
  const turns = turnsOf(games);
  return groupsOf(links, ({ game }) => turns.get(game)?.series).flatMap((ofSeries) => {
    const shiftOf = ({ line, game }: Link) => turnOf(line) - (turns.get(game)?.turn ?? 0);
    const [best] = groupsOf(ofSeries, shiftOf)
      .filter(isSameNight)
      .map((shifted) => ({
        shifted,
        agreeing: tallyOf(shifted).agreeing,
        shift: Math.abs(shiftOf(shifted[0] as Link)),
      }))
      .sort((one, other) => other.agreeing - one.agreeing || one.shift - other.shift);
    return best?.shifted ?? [];
  });
}

/** A series is a fixture's games, or else those that follow each other with a bowler in common. Turns count from 1. */
function turnsOf(games: readonly RecordedGame[]): Map<RecordedGame, { series: string; turn: number }> {
  const turns = new Map<RecordedGame, { series: string; turn: number }>();
  const latest = new Map<string, { series: string; turn: number }>();
  for (const game of games) {
    const { number } = game.state;
    const keys = game.bowlers.map(({ id }) => `${id} ${game.holder ?? String(number === null)}`);
    const before = keys.flatMap((key) => latest.get(key) ?? []);
    const turn = number ?? 1 + Math.max(0, ...before.map((each) => each.turn));
    const own = {
      series: number === null ? (game.holder ?? before[0]?.series ?? game.id) : 'numbered',
      turn,
    };
    turns.set(game, own);
    for (const key of keys) latest.set(key, own);
  }
  return turns;
}
