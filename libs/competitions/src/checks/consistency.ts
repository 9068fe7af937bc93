import { type Change, type Records, type Stream, changesTo } from '@scorebook/event-store';
import { mergesIn, playerAggregate, survivorOf } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import type { Competition, CompetitionState } from '../domain/competition/competition';
import { checkNobodyDisplaced, checkPlayFits } from '../domain/fixture/decisions';
import type { Fixture } from '../domain/fixture/fixture';
import { formatOf } from '../domain/formats';
import { scoreFixtures } from '../domain/scoring/score-fixtures';
import { bowlingKnockouts, competitionsListing } from '../records/look-up';
import { replayFacts } from '../records/replayed';
import { sheetsOf } from '../records/results';

export async function checkFits(
  records: Records,
  { rules }: Competition,
  fixtures: Stream<Fixture>[],
): Promise<void> {
  for (const sheet of await sheetsOf(records, fixtures)) checkPlayFits(rules, sheet);
}

/** After any change to a knockout, its fixtures or their play. */
export async function checkKnockout(records: Records, competition: CompetitionState): Promise<void> {
  if (!formatOf(competition).isBracket) return;
  const facts = await replayFacts(records, competition);
  checkNobodyDisplaced(facts.sheets, scoreFixtures(facts));
}

/** Two on different rosters are two people. And a merge, or its undoing, alters averages, and so might a winner. */
export async function checkMerges(changes: readonly Change[], records: Records): Promise<void> {
  const players = changesTo(playerAggregate, changes);
  if (!players.some(({ before, after }) => before && survivorOf(before.state) !== survivorOf(after.state)))
    return;
  for (const [from, into] of await mergesIn(changes, records)) {
    for (const { state } of await competitionsListing(records, from.recordedIds)) {
      const [one, other] = [from, into].map(({ recordedIds }) =>
        state.entrants.find(({ playerIds }) => playerIds.some((id) => recordedIds.includes(id))),
      );
      if (!one || !other || one === other) continue;
      const detail = `${from.name} and ${into.name} are two people: they are on different rosters in ${state.name}.`;
      throw Refusal.impossible('players-met', detail);
    }
  }
  for (const { state } of await bowlingKnockouts(records))
    if (!state.closing) await checkKnockout(records, state);
}
