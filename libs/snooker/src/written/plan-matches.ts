import { type Stream, freshId } from '@scorebook/event-store';
import {
  type Fate,
  Plan,
  type Planning,
  type Starting,
  type Terms,
  type Writing,
  entrantsNamed,
} from '@scorebook/imports';
import { placeOf } from '@scorebook/refusal';
import { type Match, matchAggregate, type Pair, turned, type WrittenResult } from '../domain';
import type { ResultRow } from '../result-sheet';
import { entriesOf, type Entry, faultsInNames, idsIn } from './entries';
import { mendedRowsOfErased, recogniseErased } from './erased-names';
import { idsOf, type Listing, loadMeetings, matchesBetween, type Meeting, meetingKey } from './meetings';
import { mayHaveLeft, stillImported } from './missing';
import { clashOf, meetingInWords, rowInWords } from './notes';
import { asInMatch, pairUp, standingOfRow } from './pairing';
import { addToResult, amendLineUp, recordResult, replaceResult } from './results';
import { repeatsAmong, twinsOf } from './twins';

/** Holds a sheet's rows against the matches that their players have on those days, however they came in. */
export async function planMatches(
  records: Planning,
  rows: readonly ResultRow[],
  terms: Terms,
): Promise<Plan> {
  const plan = new Plan(
    await entrantsNamed(
      records,
      rows.flatMap(({ players }) => players),
    ),
  );
  const days = rows.map(({ playedOn }) => playedOn).sort();
  const [from, to] = [days[0], days.at(-1)];
  if (!from || !to) return plan;
  const entries = entriesOf(rows, plan.entrants);
  const listings = await matchesBetween(records, from, to);
  await recogniseErased(records, entries, listings, plan);
  for (const fault of faultsInNames(entries, terms.knownPlayers)) plan.faults.push(fault);

  const planner = new MatchPlanner(plan, terms);
  const pairs = await pairKnown(records, entries, listings, terms);
  for (const entry of entries) planner.judge(entry, pairs.get(entry));
  const claimed = new Set(Array.from(pairs.values(), ({ id }) => id));
  const imports = new Set(Array.from(pairs.values(), ({ broughtBy }) => broughtBy));
  const unclaimed = () => listings.filter(({ id }) => !claimed.has(id));
  const fresh = entries.filter((entry) => !pairs.has(entry));
  for (const clash of mendedRowsOfErased(fresh, unclaimed())) plan.clashes.push(clash);

  const [twins, repeats] = [
    await twinsOf(records, fresh, unclaimed(), claimed),
    repeatsAmong(entries, fresh),
  ];
  for (const entry of fresh) {
    const twin = twins.get(entry);
    // The sheet is plainly the twin's own, with that row mended.
    if (
      terms.reason !== undefined &&
      twin?.broughtBy &&
      imports.has(twin.broughtBy) &&
      !claimed.has(twin.id)
    ) {
      claimed.add(twin.id);
      planner.move(entry, twin);
      continue;
    }
    if (twin || repeats.has(entry))
      plan.notes.push({ code: 'same-as-another', row: entry.row, playId: twin?.id });
    planner.record(entry, 'imported');
  }

  const gone = unclaimed().filter(
    mayHaveLeft(
      entries,
      fresh,
      Array.from(twins.values(), ({ id }) => id),
    ),
  );
  for (const playId of await stillImported(records, gone, from, to))
    plan.notes.push({ code: 'match-missing', playId });
  return plan;
}

async function pairKnown(
  records: Planning,
  entries: Entry[],
  listings: Listing[],
  { takesBack }: Terms,
): Promise<Map<Entry, Meeting>> {
  if (listings.length === 0) return new Map();
  const keyOfRow = (entry: Entry) => meetingKey(entry.playedOn, idsIn(entry));
  const keyOfMatch = ({ playedOn, players }: Listing) => meetingKey(playedOn, idsOf(players));
  const [written, recorded] = [new Set(entries.map(keyOfRow)), new Set(listings.map(keyOfMatch))];
  const meetings = await loadMeetings(
    records,
    listings.filter((listing) => written.has(keyOfMatch(listing))),
  );
  return pairUp(
    entries.filter((entry) => recorded.has(keyOfRow(entry))),
    meetings,
    takesBack?.includes('match-voided') ?? false,
  );
}

type Mend = (match: Stream<Match>, writing: Writing) => void | Promise<void>;

/** Turns rows into a plan's counts, steps, clashes and notes. */
class MatchPlanner {
  private readonly reason: string;

  constructor(
    private readonly plan: Plan,
    private readonly terms: Terms,
  ) {
    this.reason = terms.reason ?? '';
  }

  judge(entry: Entry, meeting?: Meeting): void {
    if (!meeting) return;
    const { plan, terms } = this;
    const standing = standingOfRow(entry, meeting);
    if (typeof standing === 'object') {
      this.mend(entry, meeting, (match, { unit, importId }) => addToResult(unit, match, standing, importId));
      return;
    }
    const code = standing === 'voided' || meeting.isVoid ? 'match-voided' : 'match-corrected';
    const takesBack = terms.takesBack?.includes(code) ?? false;
    const mayReplace =
      standing === 'differs' || standing === 'outdated' ? terms.reason !== undefined : takesBack;
    if (standing === 'differs' && !mayReplace) plan.clashes.push(clashOf(entry, meeting));
    else if (standing === 'current' || !mayReplace || (standing === 'amended' && meeting.isDoubles)) {
      this.count(entry, 'unchanged');
      if (standing !== 'current') plan.notes.push({ code, row: entry.row, playId: meeting.id });
    } else if (meeting.isVoid) {
      // What is void stays so, and the row comes back as a new match.
      this.change(entry, meeting);
      this.record(entry, 'replaced');
    } else {
      const result = asInMatch(entry, meeting);
      const amends = standing === 'amended' ? [this.amending(entry, result)] : [];
      this.mend(entry, meeting, ...amends, this.replacing(result, takesBack));
    }
  }

  /** The match takes the row's date and names, and any breaks that it adds. */
  move(entry: Entry, twin: Meeting): void {
    const [home, away] = idsIn(entry);
    const result = home === twin.players[0].id || away === twin.players[1].id ? entry : turned(entry);
    this.mend(entry, twin, this.amending(entry, result), this.replacing(result, false));
  }

  record(entry: Entry, fate: Fate): void {
    const reason = fate === 'replaced' ? this.reason : undefined;
    this.count(entry, fate);
    this.plan.newPlay.push(async (starting) => {
      const { unit, importId } = starting;
      const playerIds = await playersOf(entry, starting);
      recordResult(
        unit,
        freshId(),
        { playerIds, playedOn: entry.playedOn, imported: true, reason, importId },
        entry,
      );
    });
  }

  /** `result` is the entry itself, unless the match has the sides the other way round. */
  private amending(entry: Entry, result: WrittenResult): Mend {
    return async (match, writing) => {
      const [home, away] = await playersOf(entry, writing);
      const playerIds: Pair<string> = result === entry ? [home, away] : [away, home];
      await amendLineUp(
        writing.unit,
        match,
        { playerIds, playedOn: entry.playedOn, reason: this.reason },
        writing.importId,
      );
    };
  }

  private replacing(result: WrittenResult, takesBack: boolean): Mend {
    return (match, { unit, importId }) =>
      replaceResult(unit, match, result, { reason: this.reason, importId, takesBack });
  }

  private mend(entry: Entry, meeting: Meeting, ...mends: Mend[]): void {
    const { id } = meeting;
    this.count(entry, 'replaced');
    this.change(entry, meeting);
    this.plan.steps.push({
      loads: [id],
      async apply(writing) {
        for (const mend of mends) await mend(await writing.unit.get(matchAggregate, id), writing);
      },
    });
  }

  private change(entry: Entry, meeting: Meeting): void {
    const dated = (playedOn: string) => (entry.playedOn === meeting.playedOn ? '' : ` on ${playedOn}`);
    const [before, after] = [
      meetingInWords(meeting) + dated(meeting.playedOn),
      rowInWords(entry) + dated(entry.playedOn),
    ];
    const { id, playedOn, players } = meeting;
    this.plan.changes.push({
      id,
      ...placeOf(entry),
      playedOn,
      players: players.map(({ name }) => name),
      before,
      after,
    });
  }

  private count(entry: Entry, fate: Fate): void {
    const { sheet, line: first, lastLine = first } = entry;
    this.plan.count(fate, entry.playedOn);
    for (let line = first; line <= lastLine; line++) this.plan.mark({ line, sheet }, fate !== 'unchanged');
  }
}

async function playersOf({ entrants, line, sheet }: Entry, starting: Starting): Promise<Pair<string>> {
  return (await starting.idsOf(entrants.map((entrant) => ({ entrant, line, sheet })))) as Pair<string>;
}
