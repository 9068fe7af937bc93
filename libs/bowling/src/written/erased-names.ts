import { keyOfPlayer } from '@scorebook/contests';
import { addTo } from '@scorebook/event-store';
import type { Plan, Planning } from '@scorebook/imports';
import { erasedPlayers, registeredAfter } from '@scorebook/players';
import { agrees } from '../domain/comparison';
import { gameAggregate } from '../domain/evolve';
import type { Version } from '../domain/game';
import { laneKey } from '../domain/game-identity';
import { bearsOut, placeKey, tallyOf } from './own-game';
import { RecordedGame } from './recorded-game';
import type { WrittenGame, WrittenLine } from './written-game';

const DAYS_AT_ONCE = 20;

/**
 * A file may still have an erased player's name, which must not come back. An unknown name that bowled the same in the
 * same game is taken to be theirs, on every row. A namesake who was registered after that game gives way in it alone.
 */
export async function recogniseErased(records: Planning, nights: WrittenGame[][], plan: Plan): Promise<void> {
  const erased = await erasedPlayers(records);
  if (erased.length === 0) return;
  const cameAfter = await registeredAfter(records, plan.entrants.playerIds);
  for await (const part of records.inParts(nights, DAYS_AT_ONCE)) {
    const byDay = new Map<string, WrittenGame[]>();
    for (const written of part.flat()) addTo(byDay, written.playedOn, written);
    const keys = [...byDay.keys()].flatMap((day) => erased.map(({ id }) => keyOfPlayer(id, day)));
    for (const game of await RecordedGame.of(records, await records.find(gameAggregate, keys))) {
      const isStranger = ({ entrant: { player } }: WrittenLine) =>
        !player || (cameAfter(player, game.state.position) && game.seatOf(player.id) < 0);
      const days = new Set(game.versions.map(({ playedOn }) => playedOn));
      for (const written of [...days].flatMap((day) => byDay.get(day) ?? []))
        for (const version of game.versions)
          if (mayBe(written, game, version) && unmask(written, game, version, isStranger))
            plan.namesErased = true;
    }
  }
}

function mayBe(written: WrittenGame, game: RecordedGame, version: Version): boolean {
  if (game.versions.some((each) => placeKey(each) === placeKey(written))) return true;
  const { playedOn, number, lane } = version;
  const isOtherLane = lane !== null && written.lane !== null && laneKey(lane) !== laneKey(written.lane);
  if (playedOn !== written.playedOn || (number !== null && (number !== written.number || isOtherLane)))
    return false;
  const tally = tallyOf(written, game, version);
  if (tally.both > 0) return tally.agreeing > 0 && bearsOut(tally);
  const alone = [written.lines, version.cards].filter(({ length }) => length === 1).length;
  return alone >= (number === null ? 2 : 1);
}

function unmask(
  { lines }: WrittenGame,
  game: RecordedGame,
  version: Version,
  isStranger: (line: WrittenLine) => boolean,
): boolean {
  let found = false;
  for (const [seat, card] of version.cards.entries()) {
    const player = game.now(version.playerIds[seat] ?? '');
    if (!player.erased || lines.some(({ playerId }) => playerId === player.id)) continue;
    const line = lines.find((each) => isStranger(each) && agrees(each.card, card));
    if (!line) continue;
    line.entrant.player ??= player;
    line.entrant = { ...line.entrant, player };
    found = true;
  }
  return found;
}
