import { addTo } from '@scorebook/event-store';
import type { Entrant, Plan, Planning } from '@scorebook/imports';
import { type Named, registeredAfter } from '@scorebook/players';
import { faultAt, type LineError } from '@scorebook/refusal';
import { compare, FINGERPRINTS, opponentOf, type Pair, SIDES, turned } from '../domain';
import { type Entry, idsIn } from './entries';
import { type Listing, loadMeetings, type Meeting, meetingKey } from './meetings';

/** A row, read with its players in its own order or the other way round. */
interface Candidate {
  entry: Entry;
  isTurned: boolean;
}

const hasErased = ({ players }: Listing): boolean => players.some(({ erased }) => erased);

/**
 * The sheet still has an erased player's name, which must not come back. Where a row is otherwise the same as one
 * of their matches, an unknown name is taken to be theirs, on every row. A namesake who was registered after
 * that match gives way on that row alone.
 */
export async function recogniseErased(
  records: Planning,
  entries: Entry[],
  listings: Listing[],
  plan: Plan,
): Promise<void> {
  const ofErased = listings.filter(hasErased);
  if (ofErased.length === 0) return;
  const days = new Set(ofErased.map(({ playedOn }) => playedOn));
  const rows = new RowsByResult(entries.filter(({ playedOn }) => days.has(playedOn)));
  const cameAfter = await registeredAfter(records, plan.entrants.playerIds);

  for (const meeting of await loadMeetings(records, ofErased)) {
    const couldBe = ({ player }: Entrant, { id, erased }: Named) =>
      player ? player.id === id || (erased && cameAfter(player, meeting.position)) : erased;
    const found = rows.claimFor(meeting, couldBe);
    if (!found) continue;
    plan.namesErased = true;
    for (const side of SIDES) {
      const [entrant, player] = [found.entry.entrants[side], found.players[side]];
      entrant.player ??= player;
      found.entry.entrants[side] = { ...entrant, player };
    }
  }
}

/** Rows by their day and result, whoever played. */
class RowsByResult {
  private readonly candidates = new Map<string, Candidate[]>();
  private readonly claimed = new Set<Entry>();

  constructor(entries: readonly Entry[]) {
    for (const entry of entries.toReversed()) {
      for (const [isTurned, result] of [
        [true, turned(entry)],
        [false, entry],
      ] as const) {
        for (const [kind, { ofRow }] of FINGERPRINTS.entries()) {
          const fingerprint = ofRow(result);
          if (fingerprint)
            addTo(this.candidates, `${entry.playedOn} ${kind} ${fingerprint}`, { entry, isTurned });
        }
      }
    }
  }

  /** The row that is most likely the meeting's, with the meeting's players in the row's order. */
  claimFor(
    meeting: Meeting,
    couldBe: (entrant: Entrant, player: Named) => boolean,
  ): { entry: Entry; players: Pair<Named> } | undefined {
    let best: { entry: Entry; players: Pair<Named>; strangers: number } | undefined;
    for (const reading of meeting.readings) {
      const living = reading.players.filter(({ erased }) => !erased).length;
      for (const { entry, isTurned } of this.alikeTo(reading)) {
        const players = isTurned ? (reading.players.toReversed() as Pair<Named>) : reading.players;
        if (!SIDES.every((side) => couldBe(entry.entrants[side], players[side]))) continue;
        if (compare(isTurned ? turned(entry) : entry, reading, meeting) === 'differs') continue;
        // The fewer other living players a row names, the likelier it is the erased player's own.
        const strangers = entry.entrants.filter(({ player }) => player && !player.erased).length - living;
        if (!best || strangers < best.strangers) best = { entry, players, strangers };
        if (strangers === 0) break;
      }
      if (best?.strangers === 0) break;
    }
    if (best) this.claimed.add(best.entry);
    return best;
  }

  /** Each list has its first row last, where claimed rows can be dropped, so that many equal rows cost no more each. */
  private *alikeTo(reading: Meeting['readings'][number]): Generator<Candidate> {
    for (const [kind, { ofReading }] of FINGERPRINTS.entries()) {
      const candidates = this.candidates.get(`${reading.playedOn} ${kind} ${ofReading(reading) ?? ''}`) ?? [];
      for (let index = candidates.length - 1; index >= 0; index--) {
        const candidate = candidates[index];
        if (candidate && !this.claimed.has(candidate.entry)) yield candidate;
        else candidates.splice(index, 1);
      }
    }
  }
}

/**
 * A new name against an erased player's opponent, on the day of a match that has lost its row, is probably that row
 * with mended frames. Recording it would bring the name back and count the match twice.
 */
export function mendedRowsOfErased(fresh: Entry[], unclaimed: Listing[]): LineError[] {
  const erasedAgainst = new Map<string, Named>();
  for (const { playedOn, players } of unclaimed) {
    for (const side of SIDES)
      if (players[side].erased)
        erasedAgainst.set(meetingKey(playedOn, [players[opponentOf(side)].id, undefined]), players[side]);
  }
  return fresh.flatMap((entry) => {
    const erased = erasedAgainst.get(meetingKey(entry.playedOn, idsIn(entry)));
    if (!erased) return [];
    const advice = `If that is them, write "${erased.name}" as the name; if not, register the new player first.`;
    return {
      ...faultAt(entry, `it has a new name, and the opponent played ${erased.name} that day. ${advice}`),
      players: [erased.name],
    };
  });
}
