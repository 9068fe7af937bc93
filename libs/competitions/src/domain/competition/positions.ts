import { Refusal, forPrograms, say } from '@scorebook/refusal';
import type { Pairing } from '../draws';
import { titleOf } from '../fixture/fixture';
import { formatOf } from '../formats';
import { wrongFormat } from '../formats/format';
import type { ScoredFixture } from '../scoring/scored';
import { type Part, findPart, inPart } from '../scoring/table-rules';
import { isStruck, standingsOf } from '../tables/standings';
import { needsResult, refuseUnplayed } from './closing';
import type { Competition, Entrant, Origin, Standing } from './competition';
import { entrantsToDraw } from './draw';

// What is decided by a league's table as it stands.

const undecided = (detail: string): Refusal => Refusal.impossible('position-undecided', detail);

/** Whoever has a position alone. The struck have none. */
function holderOf(
  competition: Competition,
  table: readonly Standing[],
  position: number,
): Entrant | undefined {
  const [row, another] = table.filter((each) => each.position === position);
  return competition.entrants.find(
    (each) => !another && each.entrantId === row?.entrantId && !isStruck(each),
  );
}

export function entrantAt(
  competition: Competition,
  fixtures: readonly ScoredFixture[],
  position: number,
  part?: Part,
): Entrant {
  const { name, rules, closing } = competition;
  if (formatOf(competition).isBracket)
    throw wrongFormat(`${name} is a knockout, which has no positions. Give the entrant instead.`);
  const table = standingsOf(competition, fixtures, { part });
  if (position > table.length)
    throw Refusal.notFound(`${name} has ${table.length} entrants, so nobody has position ${position}.`);
  const unplayed = closing ? [] : inPart(rules, fixtures, part).filter(needsResult(competition));
  if (unplayed.length > 0)
    throw undecided(
      `That table of ${name} is not final: ${unplayed.length} of its fixtures still need a result.`,
    );
  const holder = holderOf(competition, table, position);
  if (holder) return holder;
  throw undecided(
    `Nobody has position ${position} in ${name} alone. Add a tie-break, or give the entrant instead.`,
  );
}

/** Whether the same entrant would be entered now. */
export function stillHolds(
  { entrantId, position, part: name }: Origin,
  competition: Competition,
  fixtures: readonly ScoredFixture[],
): boolean {
  if (position === null) return competition.entrants.some((each) => each.entrantId === entrantId);
  const part = name === null ? undefined : findPart(competition.rules, name);
  if (name !== null && !part) return false;
  return (
    holderOf(competition, standingsOf(competition, fixtures, { part }), position)?.entrantId === entrantId
  );
}

export interface PositionRound {
  round: number;
  part?: Part;
  provisional?: boolean;
}

/** First with second, third with fourth; the last may have a bye. Those who are level go by name, as in the table. */
export function pairByPosition(
  competition: Competition,
  fixtures: readonly ScoredFixture[],
  { round, part, provisional }: PositionRound,
  names: { of: (entrantId: string) => string; order: (one: string, other: string) => number },
): Pairing<Entrant>[] {
  if (formatOf(competition).isBracket)
    throw wrongFormat('A position round is for a league; a knockout has no table.');
  if (fixtures.some((fixture) => fixture.round === round))
    throw Refusal.impossible(
      'already-drawn',
      say`Round ${round} already has fixtures. ${forPrograms('UndoDraw with round takes them back', 'Choose another, or take it back first')}.`,
    );
  const earlier = inPart(competition.rules, fixtures, part).filter(
    (fixture) => (fixture.round ?? round) < round,
  );
  const unplayed = provisional ? [] : earlier.filter(needsResult(competition));
  refuseUnplayed(
    unplayed.map((fixture) => titleOf(fixture, names.of)),
    say` Or draw it by the table as it stands${forPrograms(', with provisional')}.`,
  );
  const entrants = entrantsToDraw(competition);
  const order = standingsOf(competition, fixtures, { part })
    .sort((one, other) => one.position - other.position || names.order(one.entrantId, other.entrantId))
    .flatMap(({ entrantId }) => entrants.find((each) => each.entrantId === entrantId) ?? []);
  return order.flatMap((home, index): Pairing<Entrant>[] =>
    index % 2 === 0 ? [[home, order[index + 1] ?? null]] : [],
  );
}
