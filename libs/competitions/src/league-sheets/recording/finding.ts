import { randomUUID } from 'node:crypto';
import { addTo } from '@scorebook/event-store';
import { Refusal, advising, forPrograms, say } from '@scorebook/refusal';
import { competitionAggregate } from '../../domain/competition/competition';
import { checkRoomFor } from '../../domain/competition/draw';
import { type Scoresheet, playThatCounts } from '../../domain/facts';
import { isBegun } from '../../domain/fixture/decisions';
import { fixtureAggregate } from '../../domain/fixture/fixture';
import type { Pair } from '../../domain/sides';
import { type Entry, type Occasion, type Team, hasResult } from '../reading/league-sheet';
import { isTelling, marksOfEntry, marksOfFixture } from './marks';
import type { Recording } from './recording';

/** A fixture of the competition, with what the sheet has for it. */
export interface Slot {
  id: string;
  between: Pair<string | null>;
  round: number | null;
  /** Those that it is or was scheduled for, and `playedOn`. */
  dates: string[];
  playedOn: string[];
  /** Before this import. A `new` one was made from its row, and a `drawn` one from the sheet's bracket. */
  was: 'new' | 'drawn' | 'open' | 'decided';
  fixtures?: Entry;
  cards?: Entry;
  isCancelled?: boolean;
  /** The sheet has it under a mended date. */
  isMended?: boolean;
}

export type Source = 'fixtures' | 'cards';

export function slotOf(sheet: Scoresheet, between = sheet.state.entrantIds): Slot {
  const { round, scheduledFor, teamScore, cancelled, formerDates = [] } = sheet.state;
  const playedOn = [...playThatCounts(sheet), ...(teamScore ? [teamScore] : [])].map((each) => each.playedOn);
  const dates = [...playedOn, ...(scheduledFor ? [scheduledFor] : []), ...formerDates];
  return {
    id: sheet.id,
    between,
    round,
    dates,
    playedOn,
    was: isBegun(sheet) || cancelled ? 'decided' : 'open',
    isCancelled: cancelled,
  };
}

const isFound = ({ fixtures, cards }: Slot): boolean => Boolean(fixtures ?? cards);

/** Finds each row's fixture, or makes it. */
export class Slots {
  readonly all: Slot[] = [];
  private readonly byEntrant = new Map<string | null, Slot[]>();
  /** The sheet has fixtures that were recorded before. */
  private isKnown = false;

  constructor(
    private readonly recording: Recording,
    private readonly entrantIds: ReadonlyMap<Team, string>,
    slots: Slot[],
  ) {
    for (const slot of slots) this.add(slot);
  }

  idsOf({ teams: [home, away] }: Entry): Pair<string | null> {
    return [this.entrantIds.get(home) ?? null, away && (this.entrantIds.get(away) ?? null)];
  }

  /** A team's fixtures of that round or day. */
  on(team: Team, occasion: Occasion): Slot[] {
    return (this.byEntrant.get(this.entrantIds.get(team) ?? '') ?? []).filter((slot) => isOn(slot, occasion));
  }

  /** In a league. */
  async place(entries: Entry[], source: Source): Promise<void> {
    let left = entries.filter(
      (entry) => !this.take(entry, source, (slot, isTurned) => !isTurned && isOn(slot, entry)),
    );
    left = left.filter((entry) => !this.take(entry, source, (slot) => isOn(slot, entry)));
    // A result that found its fixture in another round is known again by its day.
    left = left.filter(
      (entry) => !this.take(entry, source, (slot) => slot.playedOn.includes(entry.date ?? '')),
    );
    for (const entry of left) {
      const [home] = this.idsOf(entry);
      const open = this.between(entry).filter(
        (slot) =>
          slot.was === 'open' && !isFound(slot) && (entry.outings !== undefined || slot.between[0] === home),
      );
      if (open.length !== 1 || entry.isRepeat || !this.take(entry, source, (slot) => slot === open[0]))
        await this.recording.attempt(entry, () => this.make(entry, source));
    }
  }

  /** Gives the entry the first of its teams' fixtures that passes; by choice, one that is cancelled only if it is. */
  take(entry: Entry, source: Source, test: (slot: Slot, isTurned: boolean) => boolean): boolean {
    const [home] = this.idsOf(entry);
    const slots = this.between(entry).filter((each) => !each[source] && test(each, each.between[0] !== home));
    const slot = slots.find(({ isCancelled }) => !isCancelled === !entry.isCancelled) ?? slots[0];
    if (!slot) return false;
    slot[source] = entry;
    this.isKnown ||= slot.was === 'decided';
    return true;
  }

  private between(entry: Entry): Slot[] {
    const [home, away] = this.idsOf(entry);
    return (this.byEntrant.get(home) ?? []).filter(({ between }) => between.includes(away));
  }

  private add(slot: Slot): void {
    this.all.push(slot);
    for (const id of slot.between) if (id) addTo(this.byEntrant, id, slot);
  }

  private async make(entry: Entry, source: Source): Promise<void> {
    const { recording } = this;
    const { unit, competitionId } = recording;
    const { round = null, date = null, venue, time, lane, isCancelled } = entry;
    const twin = await this.twinOf(entry);
    const mayMend = !date || (recording.terms.reason !== undefined && this.isKnown);
    if (twin && mayMend && this.take(entry, source, (slot) => slot === twin)) {
      twin.isMended = true;
      return;
    }
    if (!date && hasResult(entry))
      throw Refusal.impossible(
        'invalid-file',
        'it has a result but no date, and these teams have no fixture in its round. Add the date, or import the fixtures first.',
      );
    const [between, when] = [this.idsOf(entry), date ? `on ${date}` : 'in that round'];
    if (twin)
      recording.warn(
        entry,
        'same-as-another',
        say`it has the scores of ${forPrograms(`fixture ${twin.id}`, 'another fixture')}. If it is that one with its date or a team mended, ${forPrograms('import the whole sheet with replace', 'make the record follow the whole sheet')}, or undo its import first.`,
      );
    else if (entry.isRepeat)
      recording.warn(
        entry,
        'same-as-another',
        say`an earlier row has the same teams ${when}. If rows were pasted twice, remove them; if the file has several seasons, ${advising('where', 'choose one with where', 'choose only one')}.`,
      );
    else if (
      date &&
      between[1] &&
      !isCancelled &&
      entry.teams.some(
        (team) =>
          team &&
          !team.players &&
          this.on(team, { line: entry.line, date }).some((slot) => !slot.isCancelled),
      )
    )
      recording.warn(entry, 'double-booked', `a side already plays ${when}.`);

    const league = await unit.get(competitionAggregate, competitionId);
    checkRoomFor(league.state.rules, league.state.fixtureIds.length + 1);
    const data = {
      competitionId,
      round,
      scheduledFor: date,
      entrantIds: between,
      from: null,
      bestOf: null,
      venue,
      time,
      lane,
    };
    const { id } = unit.start(fixtureAggregate, randomUUID(), { type: 'FixtureScheduled', data });
    unit.append(competitionAggregate, league, { type: 'FixtureAdded', data: { fixtureId: id } });
    this.add({
      id,
      between,
      round,
      dates: date ? [date] : [],
      playedOn: [],
      was: 'new',
      isCancelled,
      [source]: entry,
    });
  }

  /** A fixture that the sheet lacks and that has most of these scores: the same teams', or one team's on that day. */
  private async twinOf(entry: Entry): Promise<Slot | undefined> {
    const { unit } = this.recording;
    const marks = marksOfEntry(entry).filter((mark) => this.isKnown || isTelling(mark));
    if (marks.length === 0) return undefined;
    const ofThatDay = marks.some(isTelling)
      ? entry.teams.flatMap((team) => (team ? this.on(team, entry) : []))
      : [];
    for (const slot of [...this.between(entry), ...ofThatDay]) {
      if (slot.was !== 'decided' || isFound(slot)) continue;
      const known = await marksOfFixture(unit, await unit.get(fixtureAggregate, slot.id));
      const shared = marks.filter((mark) => known.includes(mark)).length;
      if (shared * 2 > marks.length && (shared > 1 || !entry.outings)) return slot;
    }
    return undefined;
  }
}

const isOn = (slot: Slot, { round, date }: Occasion): boolean =>
  round !== undefined && slot.round !== null
    ? slot.round === round
    : date
      ? slot.dates.includes(date)
      : slot.dates.length === 0 && slot.round === null;
