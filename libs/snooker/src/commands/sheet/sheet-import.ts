import { randomUUID } from 'node:crypto';
import type { UnitOfWork } from '@scorebook/event-store';
import { findOrRegister, type Newcomers, noNewcomers } from '@scorebook/players';
import { faultAt, type LineError, Refusal, summarise } from '@scorebook/refusal';
import { type Addition, matchAggregate, type Pair, SIDES, type Standing, statusOfMatch } from '../../domain';
import type { ResultRow } from '../../result-sheet';
import { addToResult, recordResult, replaceResult } from '../matches';
import { checkNames, entriesOf, type Entry, idsIn } from './entries';
import { recogniseErased, refuseMendedRowsOfErased } from './erased-names';
import {
  idsOf,
  type Listing,
  loadMeetings,
  matchesBetween,
  matchesOf,
  type Meeting,
  meetingKey,
} from './meetings';
import { mayHaveLeft } from './missing';
import { type Twin, twinsOnOtherDates } from './other-dates';
import { inOrderOf, pairUp, verdictOn } from './pairing';

const ROWS_AT_ONCE = 100;
export const MOST_MISSING_LISTED = 1_000;

/** A workbook's tab may be named after someone, so a receipt keeps only a row's index and line. */
type RowNumber = Pick<Entry, 'row' | 'line'>;

export interface SheetOutcome {
  imported: number;
  unchanged: number;
  replaced: number;
  newcomers: Newcomers;
  /** Rows that an admin's later work stands against. */
  overruled: (RowNumber & { likeness: Exclude<Standing, 'current'> })[];
  /** New rows that may be a recorded match with its date mended. Absent from receipts of the first release. */
  twins?: (RowNumber & Twin)[];
  /** Imported matches within the sheet's dates that it no longer has. */
  missing: string[];
}

/** A row that changes its recorded match: it adds to it, or else replaces it. */
interface Mend {
  entry: Entry;
  meeting: Meeting;
  addition?: Addition;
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

  constructor(
    private readonly unit: UnitOfWork,
    private readonly reason: string | undefined,
    private readonly knownPlayers?: boolean,
  ) {}

  async run(rows: readonly ResultRow[]): Promise<SheetOutcome> {
    const { unit, outcome } = this;

    const days = rows.map((row) => row.playedOn).sort();
    const [from, to] = [days[0], days.at(-1)];
    if (!from || !to) return outcome;
    const entries = await entriesOf(unit, rows);
    const listings = await matchesBetween(unit, from, to);
    await recogniseErased(unit, entries, listings);
    checkNames(entries, this.knownPlayers);

    const pairs = await this.pairKnown(entries, listings);
    const mends = this.judge(entries, pairs);
    const claimed = new Set(Array.from(pairs.values(), ({ id }) => id));
    const unclaimed = listings.filter(({ id }) => !claimed.has(id));
    const fresh = entries.filter((entry) => !pairs.has(entry));
    refuseMendedRowsOfErased(fresh, unclaimed);
    const twins = await twinsOnOtherDates(unit, fresh, claimed);

    await this.mend(mends);
    for await (const lot of unit.inParts(fresh, ROWS_AT_ONCE))
      for (const entry of lot) await this.record(entry);
    return {
      ...outcome,
      imported: fresh.length,
      replaced: mends.length,
      twins: twins.map(([{ row, line }, twin]) => ({ row, line, ...twin })),
      missing: await this.findMissing(
        unclaimed.filter(
          mayHaveLeft(
            entries,
            fresh,
            twins.map(([, { id }]) => id),
          ),
        ),
        from,
        to,
      ),
    };
  }

  private async pairKnown(entries: Entry[], listings: Listing[]): Promise<Map<Entry, Meeting>> {
    const keyOfRow = (entry: Entry) => meetingKey(entry.playedOn, idsIn(entry));
    const keyOfMatch = ({ playedOn, players }: Listing) => meetingKey(playedOn, idsOf(players));
    const [written, recorded] = [new Set(entries.map(keyOfRow)), new Set(listings.map(keyOfMatch))];
    const meetings = await loadMeetings(
      this.unit,
      listings.filter((listing) => written.has(keyOfMatch(listing))),
    );
    return pairUp(
      entries.filter((entry) => recorded.has(keyOfRow(entry))),
      meetings,
      this.reason !== undefined,
    );
  }

  /** Counts the known rows that change nothing, and gives those that do. One that clashes refuses the sheet. */
  private judge(entries: Entry[], pairs: ReadonlyMap<Entry, Meeting>): Mend[] {
    const mends: Mend[] = [];
    const clashes: LineError[] = [];
    for (const entry of entries) {
      const meeting = pairs.get(entry);
      if (!meeting) continue;
      const verdict = verdictOn(entry, meeting);
      if (typeof verdict === 'object') mends.push({ entry, meeting, addition: verdict });
      else if (this.reason !== undefined && verdict !== 'current' && verdict !== 'amended')
        mends.push({ entry, meeting });
      else if (verdict === 'differs') clashes.push(clashOf(entry, meeting));
      else {
        this.outcome.unchanged++;
        if (verdict !== 'current')
          this.outcome.overruled.push({ row: entry.row, line: entry.line, likeness: verdict });
      }
    }
    if (clashes.length === 0) return mends;
    throw Refusal.alreadyExists(
      `${summarise(clashes)} To correct the record, import with replace and a reason.`,
      clashes,
    );
  }

  private async mend(mends: Mend[]): Promise<void> {
    const { unit, reason = '' } = this;
    for await (const lot of unit.inParts(mends, ROWS_AT_ONCE)) {
      const matches = await unit.getAll(
        matchAggregate,
        lot.map(({ meeting }) => meeting.id),
      );
      await unit.load(matches.flatMap(({ state }) => state.frames.map(({ frameId }) => frameId)));
      for (const { entry, meeting, addition } of lot) {
        const match = await unit.get(matchAggregate, meeting.id);
        if (addition) addToResult(unit, match, addition);
        else if (meeting.isVoid) await this.record(entry, reason);
        else await replaceResult(unit, match, inOrderOf(meeting, entry), reason);
      }
    }
  }

  /** `reason` is for a row that was voided. What is void stays so, and the row comes back as a new match. */
  private async record(entry: Entry, reason?: string): Promise<void> {
    const { line, sheet, playedOn, entrants } = entry;
    const names = entrants.map(({ name, player }) => ({ name: player?.id ?? name, line, sheet }));
    const playerIds = (await findOrRegister(this.unit, names, this.outcome.newcomers)) as Pair<string>;
    recordResult(this.unit, randomUUID(), { playerIds, playedOn, imported: true, reason }, entry);
  }

  private async findMissing(unclaimed: Listing[], from: string, to: string): Promise<string[]> {
    const missing: string[] = [];
    for await (const matches of matchesOf(this.unit, unclaimed)) {
      for (const { id, state } of matches) {
        const belongs = state.imported && !state.partnerIds && from <= state.playedOn && state.playedOn <= to;
        if (belongs && statusOfMatch(state) !== 'void' && missing.push(id) > MOST_MISSING_LISTED)
          return missing;
      }
    }
    return missing;
  }
}

function clashOf(entry: Entry, { id, players }: Meeting): LineError {
  const names = players.map(({ name }) => name).join(' v ');
  const cause = `${names} on ${entry.playedOn} is already recorded with other frames or breaks, as ${id}.`;
  return { ...faultAt(entry, cause), inFile: inWords(entry) };
}

/** Like "Ann v Bob 2-0: 72(50)-31; 66-48". */
function inWords({ entrants, framesWon, frames }: Entry): string {
  const written = frames.map(({ scores, breaks }) =>
    SIDES.map(
      (side) => `${scores[side]}${breaks[side].length > 0 ? `(${breaks[side].join(',')})` : ''}`,
    ).join('-'),
  );
  const count = `${entrants.map(({ name }) => name).join(' v ')} ${framesWon.join('-')}`;
  return written.length > 0 ? `${count}: ${written.join('; ')}` : count;
}
