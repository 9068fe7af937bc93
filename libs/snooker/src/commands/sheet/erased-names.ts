import { type UnitOfWork, addTo } from '@scorebook/event-store';
import { type Named, playersNow, registeredAfter } from '@scorebook/players';
import { Refusal, summarise } from '@scorebook/refusal';
import { type Pair, SIDES } from '../../domain';
import type { Entrant, Entry } from './entries';
import { type Listing, Meeting, meetingKey } from './meetings';

/**
 * The sheet still has an erased player's name, which must not come back. Where a row is otherwise the same as one
 * of their matches, an unknown name is taken to be theirs, on every row. A namesake who was registered after
 * that match gives way on that row alone.
 */
export async function recogniseErased(
  unit: UnitOfWork,
  entries: Entry[],
  listings: Listing[],
): Promise<void> {
  const ids = listings.filter((listing) => listing.hasErased).map((listing) => listing.id);
  if (ids.length === 0) return;
  const unclaimed = new Map<string, Entry[]>();
  for (const entry of entries) addTo(unclaimed, entry.playedOn, entry);
  const cameAfter = await registeredAfter(unit);

  for (const meeting of await Meeting.load(unit, ids)) {
    const { playedOn, position } = meeting.match.state;
    const couldBe = (entrant: Entrant, { id, erased }: Named) =>
      !entrant.player || entrant.player.id === id
        ? erased || entrant.player !== undefined
        : erased && cameAfter(entrant.player, position);

    const ofDay = unclaimed.get(playedOn) ?? [];
    const orders = [meeting.players, meeting.players.toReversed() as Pair<Named>];
    const [best] = ofDay
      .flatMap((entry) => orders.map((players) => ({ entry, players })))
      .filter(({ entry, players }) => SIDES.every((side) => couldBe(entry.entrants[side], players[side])))
      .filter(({ entry, players }) => meeting.likenessTo(entry.frames, players[0].id))
      .sort((one, other) => strangersIn(one.entry) - strangersIn(other.entry));
    if (!best) continue;

    ofDay.splice(ofDay.indexOf(best.entry), 1);
    unit.mentionsErasedName = true;
    for (const side of SIDES) {
      const [entrant, player] = [best.entry.entrants[side], best.players[side]];
      entrant.player ??= player;
      best.entry.entrants[side] = { ...entrant, player };
    }
  }
}

/** The fewer living players a row names, the likelier it is the erased player's own. */
const strangersIn = (entry: Entry): number =>
  entry.entrants.filter(({ player }) => player && !player.erased).length;

/**
 * A new name against an erased player's opponent, on the day of a match that has lost its row, is probably that row
 * with mended frames. Recording it would bring the name back and count the match twice.
 */
export async function refuseMendedRowsOfErased(
  unit: UnitOfWork,
  fresh: Entry[],
  unclaimed: Listing[],
): Promise<void> {
  const listings = unclaimed.filter((listing) => listing.hasErased);
  const now = await playersNow(
    unit,
    listings.flatMap((listing) => listing.playerIds),
  );
  const erasedAgainst = new Map<string, Named>();
  for (const { playedOn, playerIds } of listings) {
    for (const player of playerIds.map(now).filter(({ erased }) => erased))
      erasedAgainst.set(
        meetingKey(
          playedOn,
          playerIds.filter((id) => id !== player.id),
        ),
        player,
      );
  }
  const errors = fresh.flatMap(({ line, playedOn, entrants }) => {
    const erased = erasedAgainst.get(
      meetingKey(
        playedOn,
        entrants.flatMap(({ player }) => player?.id ?? []),
      ),
    );
    if (!erased) return [];
    const message = `Line ${line} has a new name, and its opponent played ${erased.name} that day. If that is them, write "${erased.name}" as the name; if not, register the new player first.`;
    return { line, message };
  });
  if (errors.length > 0) throw Refusal.alreadyExists(summarise(errors), errors);
}
