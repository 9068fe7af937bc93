import { randomUUID } from 'node:crypto';
import { type UnitOfWork, addTo } from '@scorebook/event-store';
import { type Newcomers, noNewcomers } from '@scorebook/players';
import { type LineError, Refusal, summarise } from '@scorebook/refusal';
import type { Pair } from '../../domain';
import { matchAggregate } from '../../domain/match';
import { findOrRegisterPair } from '../register-pair';
import { recordResult, replaceResult } from '../results';
import { type Entry, type SheetRow, entriesOf } from './entries';
import { recogniseErased, refuseMendedRowsOfErased } from './erased-names';
import { type Likeness, type Listing, Meeting, matchesBetween, meetingKey } from './meetings';
import { type Pairing, pairUp } from './pairing';

/** Rows are written as they go, this many at a time, so a long sheet takes little memory. */
const ROWS_AT_ONCE = 500;
export const MOST_MISSING_LISTED = 1_000;

export interface SheetOutcome {
  imported: number;
  unchanged: number;
  replaced: number;
  newcomers: Newcomers;
  /** Rows that an admin's later work stands against. */
  overruled: { line: number; likeness: Likeness }[];
  /** Imported matches within the sheet's dates that it no longer has. */
  missing: string[];
}

/** One import of a sheet. `reason` is given if it may replace what is recorded. */
export class SheetImport {
  private readonly outcome: SheetOutcome = {
    imported: 0,
    unchanged: 0,
    replaced: 0,
    newcomers: noNewcomers(),
    overruled: [],
    missing: [],
  };
  private readonly conflicts: LineError[] = [];
  private readonly claimed = new Set<string>();

  constructor(
    private readonly unit: UnitOfWork,
    private readonly reason: string | undefined,
  ) {}

  async run(rows: readonly SheetRow[]): Promise<SheetOutcome> {
    await this.unit.flush();
    const days = rows.map((row) => row.playedOn).sort();
    const [from, to] = [days[0], days.at(-1)];
    if (!from || !to) return this.outcome;
    const entries = await entriesOf(this.unit, rows);
    const listings = await matchesBetween(this.unit, from, to);
    await recogniseErased(this.unit, entries, listings);

    const known = await this.pairKnown(entries, listings);
    if (this.conflicts.length > 0) {
      const conflicts = this.conflicts.sort((one, other) => one.line - other.line);
      throw Refusal.alreadyExists(
        `${summarise(conflicts)} To correct the record, import with replace and a reason.`,
        conflicts,
      );
    }
    const fresh = entries.filter((entry) => !known.has(entry));
    const unclaimed = listings.filter(({ id }) => !this.claimed.has(id));
    await refuseMendedRowsOfErased(this.unit, fresh, unclaimed);
    for (const chunk of chunksOf(fresh)) {
      for (const entry of chunk) await this.record(entry);
      await this.unit.flush();
    }
    await this.findMissing(unclaimed);
    return this.outcome;
  }

  /** Settles the rows that are recorded already, and gives them. */
  private async pairKnown(entries: Entry[], listings: Listing[]): Promise<Set<Entry>> {
    const [recorded, written] = [new Map<string, string[]>(), new Map<string, Entry[]>()];
    for (const { id, playedOn, playerIds } of listings) addTo(recorded, meetingKey(playedOn, playerIds), id);
    for (const entry of entries) {
      const key = meetingKey(
        entry.playedOn,
        entry.entrants.map(({ player }) => player?.id ?? ''),
      );
      if (recorded.has(key)) addTo(written, key, entry);
    }
    const known = new Set<Entry>();
    for (const chunk of chunksOf([...written])) {
      // Two reads for the whole chunk; those below then find everything in memory.
      await Meeting.load(
        this.unit,
        chunk.flatMap(([key]) => recorded.get(key) ?? []),
      );
      for (const [key, ofMeeting] of chunk) {
        for (const pairing of pairUp(ofMeeting, await Meeting.load(this.unit, recorded.get(key) ?? []))) {
          if (!pairing.meeting) continue;
          known.add(pairing.entry);
          await this.settle(pairing, pairing.meeting);
        }
      }
      await this.unit.flush();
    }
    return known;
  }

  private async settle({ entry, likeness }: Pairing, meeting: Meeting): Promise<void> {
    const { line, playedOn, frames, entrants } = entry;
    this.claimed.add(meeting.match.id);
    if (this.reason !== undefined && (!likeness || likeness === 'corrected')) {
      await replaceResult(
        this.unit,
        meeting.match,
        meeting.inOwnOrder(frames, entrants[0].player?.id),
        this.reason,
      );
      this.outcome.replaced++;
    } else if (likeness) {
      this.outcome.unchanged++;
      if (likeness !== 'same') this.outcome.overruled.push({ line, likeness });
    } else {
      const names = meeting.players.map((player) => player.name).join(' v ');
      const message = `Line ${line}: ${names} on ${playedOn} is already recorded with other frames, as ${meeting.match.id}.`;
      this.conflicts.push({ line, message });
    }
  }

  private async record({ line, playedOn, frames, entrants }: Entry): Promise<void> {
    const players = entrants.map(({ name, player }) => player?.id ?? name) as Pair<string>;
    const playerIds = await findOrRegisterPair(this.unit, players, this.outcome.newcomers, line);
    recordResult(this.unit, randomUUID(), { playerIds, playedOn, frames, imported: true });
    this.outcome.imported++;
  }

  private async findMissing(unclaimed: Listing[]): Promise<void> {
    const { missing } = this.outcome;
    for (const chunk of chunksOf(unclaimed)) {
      for (const { id, state } of await this.unit.getAll(
        matchAggregate,
        chunk.map((listing) => listing.id),
      ))
        if (state.imported && !state.isVoid && missing.push(id) > MOST_MISSING_LISTED) return;
      await this.unit.flush();
    }
  }
}

function* chunksOf<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += ROWS_AT_ONCE)
    yield items.slice(start, start + ROWS_AT_ONCE);
}
