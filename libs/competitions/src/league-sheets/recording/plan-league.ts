import type { Records } from '@scorebook/event-store';
import { Plan, type Terms, type Writing, entrantsNamed } from '@scorebook/imports';
import { faultsInNewName } from '@scorebook/players';
import { faultAt } from '@scorebook/refusal';
import { refuseIfClosed } from '../../domain/competition/closing';
import { fixtureAggregate } from '../../domain/fixture/fixture';
import { formatOf } from '../../domain/formats';
import { isSnooker } from '../../domain/rules';
import { scoreFixtures } from '../../domain/scoring/score-fixtures';
import { inDateOrder } from '../../domain/scoring/scored';
import { replayFacts } from '../../records/replayed';
import { FIXTURES_AT_A_TIME, sheetsOf } from '../../records/results';
import { type Entry, type LeagueSheet, type Team, hasResult, turned } from '../reading/league-sheet';
import { Averages } from './averages';
import { drawBracket } from './bracket';
import { setFigures } from './figures';
import { type Slot, Slots, slotOf } from './finding';
import { opposed } from './opponents';
import type { Recording } from './recording';
import { settle } from './settling';
import { enterTeams } from './teams';

export async function planLeague(
  records: Records,
  sheet: LeagueSheet,
  terms: Terms,
  recordingOf: (plan: Plan, writing: Writing) => Recording,
): Promise<Plan> {
  const plan = new Plan(await entrantsNamed(records, sheet.names.keys()));
  for (const [name, place] of sheet.names)
    if (!plan.entrants.named(name).player) plan.faults.push(...faultsInNewName(name, place, terms));
  plan.steps.push({ apply: (writing) => record(recordingOf(plan, writing), sheet) });
  return plan;
}

async function record(recording: Recording, sheet: LeagueSheet): Promise<void> {
  const { unit, plan } = recording;
  const competition = await recording.competition();
  refuseIfClosed(competition);
  const entrantIds = await enterTeams(recording, sheet);
  await setFigures(recording, sheet.rosters);
  plan.check();
  if ([sheet.fixtures, sheet.cards, sheet.outings, sheet.walkovers].every(({ length }) => length === 0))
    return;

  const [averages, known] = [new Averages(), [] as Slot[]];
  for await (const ids of unit.inParts(competition.fixtureIds, 10 * FIXTURES_AT_A_TIME)) {
    const sheets = await sheetsOf(unit, await unit.getAll(fixtureAggregate, ids));
    if (!isSnooker(competition.rules)) await averages.note(unit, sheets);
    for (const { state } of sheets) recording.noteHeld(state);
    known.push(...sheets.map((each) => slotOf(each)));
  }
  if (formatOf(competition).isBracket) return recordKnockout(recording, sheet, entrantIds, averages);
  const slots = new Slots(recording, entrantIds, known);
  await slots.place(sheet.fixtures, 'fixtures');
  await slots.place([...sheet.cards, ...opposed(sheet, slots, entrantIds, recording)], 'cards');
  await settleAll(recording, slots, averages);
}

/** Who meets in a round is known only once the round before is recorded. */
async function recordKnockout(
  recording: Recording,
  sheet: LeagueSheet,
  entrantIds: Map<Team, string>,
  averages: Averages,
): Promise<void> {
  const drawn = await drawBracket(recording, sheet.ties, entrantIds);
  const slotsNow = async () => {
    const facts = await replayFacts(recording.unit, await recording.competition());
    const scored = scoreFixtures(facts);
    const slots = facts.sheets.map((each, index): Slot => {
      const slot = slotOf(each, scored[index]?.entrantIds);
      return drawn.length > 0 ? { ...slot, was: 'drawn' } : slot;
    });
    return new Slots(
      recording,
      entrantIds,
      slots.filter(({ id, between }) => !between.includes(null) && !settled.has(id)),
    );
  };
  const settled = new Set<string>();
  const cards = [...sheet.cards, ...opposed(sheet, await slotsNow(), entrantIds, recording)];
  for (const bye of [...sheet.fixtures, ...cards].filter((entry) => !entry.teams[1] && hasResult(entry)))
    recording.warn(
      bye,
      'fixture-skipped',
      'it is a bye, which is no fixture in a knockout, so its scores were skipped.',
    );
  const left = {
    fixtures: sheet.fixtures.filter(({ teams }) => teams[1]),
    cards: cards.filter(({ teams }) => teams[1]),
  };
  for (let before = -1; before < settled.size;) {
    before = settled.size;
    const slots = await slotsNow();
    for (const source of ['fixtures', 'cards'] as const)
      left[source] = left[source].filter((entry) => !slots.take(entry, source, () => true));
    for (const id of await settleAll(recording, slots, averages)) settled.add(id);
  }
  for (const { id, scheduledFor } of drawn)
    if (!settled.has(id)) recording.plan.count('imported', scheduledFor ?? undefined);
  const cause =
    "these two have no fixture in this knockout, or an earlier row has it. A knockout's fixtures come from its winners and its draw, which a sheet makes only if it lists every round.";
  recording.plan.faults.push(...[...left.fixtures, ...left.cards].map((entry) => faultAt(entry, cause)));
}

/** In the order of play, since averages rest on earlier dates. Gives the fixtures' ids. */
async function settleAll(recording: Recording, slots: Slots, averages: Averages): Promise<string[]> {
  const found = slots.all.flatMap((slot) => {
    const [first, ...more] = [slot.fixtures, slot.cards].flatMap((entry) =>
      !entry ? [] : slots.idsOf(entry)[0] === slot.between[0] ? entry : turnedRound(entry),
    );
    const date = slot.cards?.date ?? first?.date ?? slot.dates[0] ?? null;
    return first ? { slot, date, entries: [first, ...more] as [Entry, ...Entry[]] } : [];
  });
  for await (const part of recording.unit.inParts(inDateOrder(found), FIXTURES_AT_A_TIME))
    for (const { slot, entries } of part) await settle(recording, slot, entries, averages);
  return found.map(({ slot }) => slot.id);
}

function turnedRound({ score, points, pointsInAll, outings, matches, ...entry }: Entry): Entry {
  const turn = <T>(pair?: [T, T]) => pair && turned(pair);
  return {
    ...{
      ...entry,
      score: turn(score),
      points: turn(points),
      pointsInAll: turn(pointsInAll),
      outings: turn(outings),
    },
    matches: matches?.map(({ frames, forfeitedBy, ...match }) => ({
      ...{ ...match, players: turn(match.players), partners: turn(match.partners) },
      ...{ framesWon: turn(match.framesWon), handicaps: turn(match.handicaps) },
      frames:
        typeof frames === 'object'
          ? frames.map(({ scores, breaks }) => ({ scores: turned(scores), breaks: turned(breaks) }))
          : frames,
      forfeitedBy: forfeitedBy && (forfeitedBy === 'home' ? 'away' : 'home'),
    })),
  };
}
