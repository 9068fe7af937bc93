import type { Competition } from '../competition/competition';
import { type Facts, type Scoresheet, playPosition, resultIn } from '../facts';
import { isForfeit } from '../play';
import { scoringOf } from '../sports';
import { type ScoredFixture, hasResult } from './scored';

/**
 * Where each fixture that has ever had a result stands in the results feed: at the last event that its result rests
 * on. That is known from the facts as they are now, so a rebuild finds the same position without scoring every past
 * state. The price is that a fixture can move when a mend behind one of its handicaps turns out to alter nothing.
 */
export function resultPositions(
  facts: Facts,
  scored: readonly ScoredFixture[],
  only?: ReadonlySet<string>,
): Map<string, number> {
  const { competition } = facts;
  const rulesAt = competition.scoringRules[0]?.position ?? 0;
  const isWanted = ({ id, from }: ScoredFixture) => !only || from !== null || only.has(id);

  const positions = new Map<string, number>();
  const emptied = new Set<string | null>();
  facts.sheets.forEach((sheet, index) => {
    const { id, state } = sheet;
    const { awardChangedAt, rescoredAt, wentToNeither } = state.past;
    // A knockout's fixture is a walkover, or was one, by the results of those that feed it.
    const feeders = state.from?.some((each) => emptied.has(each)) ? state.from : [];
    if (wentToNeither || state.from?.every((each) => emptied.has(each))) emptied.add(id);
    const fixture = scored[index];
    const wasWalkover = feeders.length > 0 && feeders.every((each) => each === null || positions.has(each));
    if (
      !fixture ||
      !isWanted(fixture) ||
      !(hasResult(fixture) || wasWalkover || hadResult(competition, sheet))
    )
      return;
    const playAt = state.award ? [] : [playPosition(sheet), fixture.averagesAt];
    const feedersAt = feeders.map((each) => positions.get(each ?? '') ?? 0);
    positions.set(id, Math.max(rulesAt, rescoredAt, awardChangedAt ?? 0, ...playAt, ...feedersAt));
  });
  return positions;
}

/** The fixtures whose results differ between two scorings of the same sheets. */
export function rescored(before: readonly ScoredFixture[], after: readonly ScoredFixture[]): ScoredFixture[] {
  const resultOf = (fixture?: ScoredFixture) =>
    JSON.stringify([
      fixture?.outcome,
      fixture?.score,
      fixture?.points,
      fixture?.games.map(({ totals }) => totals),
    ]);
  return after.filter(
    (fixture, index) => hasResult(fixture) && resultOf(fixture) !== resultOf(before[index]),
  );
}

/** Whether it was ever awarded, or ever held as much play with a result as the rules then asked for. */
function hadResult({ scoringRules }: Competition, sheet: Scoresheet): boolean {
  const { plays, past } = sheet.state;
  if (past.awardChangedAt !== null) return true;
  const spells = [...past.removed];
  for (const play of plays) {
    const result = isForfeit(play) ? undefined : resultIn(sheet, play.playId);
    if (result?.resultPosition === null) continue;
    spells.push({
      addedAt: play.addedAt,
      removedAt: result?.status === 'void' ? result.resultPosition : Infinity,
    });
  }
  const moments = [...spells.map(({ addedAt }) => addedAt), ...scoringRules.map(({ position }) => position)];
  return moments.some((moment) => {
    const held = spells.filter(({ addedAt, removedAt }) => addedAt <= moment && moment < removedAt);
    const then = scoringRules.find(({ position }) => position <= moment);
    return then !== undefined && held.length >= scoringOf(then.rules).plays;
  });
}
