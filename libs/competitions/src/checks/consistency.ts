import type { Records, Stream } from '@scorebook/event-store';
import type { Competition, CompetitionState } from '../domain/competition/competition';
import { checkNobodyDisplaced, checkPlayFits } from '../domain/fixture/decisions';
import type { Fixture } from '../domain/fixture/fixture';
import { formatOf } from '../domain/formats';
import { scoreFixtures } from '../domain/scoring/score-fixtures';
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
