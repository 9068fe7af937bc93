import { Field, OptionalField, kinds } from '@scorebook/fields';
import { Refusal } from '@scorebook/refusal';
import { lastAverages } from '../../domain/competition/closing';
import {
  type CompetitionEvent,
  type Entry,
  competitionAggregate,
} from '../../domain/competition/competition';
import { entrantAt } from '../../domain/competition/positions';
import { rosters } from '../../domain/identity';
import { playersOn } from '../../domain/play';
import { lenderOf, rulesOf, sportOf } from '../../domain/rules';
import { scoreFixtures } from '../../domain/scoring/score-fixtures';
import { getPart } from '../../domain/scoring/table-rules';
import { getEntrant } from '../../records/entrants';
import { handicapsIn } from '../../records/handicaps';
import { replayFactsWithBreaks } from '../../records/replayed';
import type { AtCompetition } from '../deciding';
import { entrantReference, partName, seed } from '../fields';

export class FromCompetition {
  @Field(kinds.id, 'The competition that it comes from.')
  competitionId!: string;

  @OptionalField(seed, "Whoever has this position in that league's table.")
  position?: number;

  @OptionalField(entrantReference, 'In place of position: that entrant, by name or id.')
  entrant?: string;

  @OptionalField(partName, 'With position: the table of this part of the season.')
  part?: string;
}

/** An entrant of another competition, and the events that give its players their averages or handicaps here. */
export async function comingFrom(
  { competitionId, position, entrant: reference, part: partName }: FromCompetition,
  { unit, calendar, competition }: AtCompetition,
): Promise<{ entry: Omit<Entry, 'entrantId' | 'seed'>; figures: CompetitionEvent[] }> {
  if ((position === undefined) === (reference === undefined))
    throw Refusal.malformed({ field: 'from.position', message: 'from needs either position or entrant.' });
  const { state: source } = await unit.get(competitionAggregate, competitionId);
  rulesOf(sportOf(source.rules), competition.rules);
  const part = getPart(source.rules, partName);
  const facts = await replayFactsWithBreaks(unit, source);
  const fixtures = scoreFixtures(facts);
  const { entrantId, seed, withdrawn, changedAt, ...entry } =
    position === undefined
      ? await getEntrant(unit, source, reference ?? '')
      : entrantAt(source, fixtures, position, part);

  // A team need not have a roster, so whoever played for it and is on no other's comes too.
  const entrantOf = rosters(source.entrants, facts.who);
  const played = facts.sheets.flatMap(({ state }) =>
    ([0, 1] as const).flatMap((side) =>
      state.between[side] === entrantId ? playersOn(state.plays, side) : [],
    ),
  );
  const own = new Set(
    [...entry.playerIds, ...played]
      .map(facts.who)
      .filter((id) => (entrantOf.get(id) ?? entrantId) === entrantId),
  );
  const averages = lastAverages(facts, fixtures).filter(({ playerId }) => own.has(playerId));
  const handicaps = lenderOf(competition.rules)
    ? []
    : [...(await handicapsIn(unit, source, calendar))].filter(([id]) => own.has(id));
  return {
    entry: {
      ...entry,
      from: { competitionId, entrantId, position: position ?? null, part: part?.name ?? null },
    },
    figures: [
      ...averages.map((data) => ({ type: 'AverageSet' as const, data })),
      ...handicaps.flatMap(([playerId, dated]) =>
        dated.map((each) => ({ type: 'HandicapSet' as const, data: { ...each, playerId } })),
      ),
    ],
  };
}
