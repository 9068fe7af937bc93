import { type Facts, type Scoresheet, playPosition, whoScores } from '../facts';
import type { Who } from '../identity';
import { addTo, carriedBy } from './averages';
import { type ScoredFixture, type Tally, inDateOrder } from './scored';

/** What each bowler brings to a date, as a scoring goes through a season. */
export class PastGames {
  /** All before it has been counted. */
  date = '';
  private readonly tallies: Map<string, Tally>;
  private readonly changes: Map<string, number>;
  private readonly who: Who;
  private counted = 0;
  /** Those whose changes are yet to be noted, the latest first. */
  private unnoted?: { date: string; sheet: Scoresheet }[];

  /** `scored` grows, in date order. It goes on `from` another scoring's if nothing before that date has changed. */
  constructor(
    private readonly facts: Facts,
    private readonly scored: readonly ScoredFixture[],
    from?: PastGames,
  ) {
    const { averages, carried } = facts.competition;
    this.who = whoScores(facts);
    this.tallies = from ? new Map(from.tallies) : carriedBy(carried, this.who);
    this.changes = new Map(from?.changes);
    if (from) this.date = from.date;
    else for (const { playerId, position } of [...averages, ...carried]) this.note(playerId, position);
  }

  /** The games that they really bowled, in fixtures that are not cancelled. */
  tallyOf(playerId: string): Tally | undefined {
    return this.tallies.get(playerId);
  }

  /** The position of the last change to anything behind their average. */
  changedAt(playerId: string): number {
    return this.changes.get(playerId) ?? 0;
  }

  moveTo(date: string): void {
    if (date === this.date) return;
    const { scored } = this;
    for (let next = scored[this.counted]; next && next.date !== date; next = scored[++this.counted])
      if (next.status !== 'cancelled' && (next.date ?? '') >= this.date)
        for (const [playerId, tally] of next.bowled) addTo(this.tallies, playerId, tally);

    const unnoted = (this.unnoted ??= this.sheetsAhead());
    for (let next = unnoted.at(-1); next && next.date < date; next = unnoted.at(-1)) {
      const position = playPosition(next.sheet);
      for (const playerId of next.sheet.state.past.playerIds) this.note(playerId, position);
      unnoted.pop();
    }
    this.date = date;
  }

  /** By the earliest date that their play has ever had. */
  private sheetsAhead() {
    const ahead = [];
    for (const sheet of this.facts.sheets) {
      const date = sheet.state.past.earliest;
      if (date !== null && date >= this.date) ahead.push({ date, sheet });
    }
    return inDateOrder(ahead).reverse();
  }

  private note(recordedId: string, position: number): void {
    const playerId = this.who(recordedId);
    if (position > this.changedAt(playerId)) this.changes.set(playerId, position);
  }
}
