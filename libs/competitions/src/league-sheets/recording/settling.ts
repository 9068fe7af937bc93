// What a sheet says of one fixture, written to it.

import { isDeepStrictEqual } from 'node:util';
import { type Warning, faultAt, forPrograms, isDoubt, say, warningAt } from '@scorebook/refusal';
import type { AtFixture, Deciding } from '../../commands/deciding';
import { award } from '../../commands/fixture/award-fixture';
import { overrulingIn, standsAgainstSheet } from '../../commands/fixture/card-command';
import { changeFixture } from '../../commands/fixture/fixture-command';
import { recordTeamScore } from '../../commands/fixture/record-team-score';
import { type FixtureEvent, fixtureAggregate } from '../../domain/fixture/fixture';
import { standingOf } from '../../domain/fixture/team-score';
import { isSnooker } from '../../domain/rules';
import { type Pair, outcomeOf } from '../../domain/sides';
import { isStruckOut } from '../../domain/tables/standings';
import { cardIn } from '../../records/replayed';
import { sheetsOf } from '../../records/results';
import { type Entry, hasCard, hasResult } from '../reading/league-sheet';
import type { Averages } from './averages';
import { restateCard } from './cards';
import { disagreements, hasChecks } from './checking';
import type { Slot } from './finding';
import type { Recording } from './recording';

type Scored = Entry & { score: Pair<number> };

/** `entries` have their sides in the fixture's order; that of the cards comes last. */
export async function settle(
  recording: Recording,
  slot: Slot,
  entries: [Entry, ...Entry[]],
  averages: Averages,
): Promise<void> {
  const { unit, plan } = recording;
  const [first] = entries;
  const [deciding, position] = [recording.deciding(), unit.position];
  const change = (decide: (at: AtFixture) => FixtureEvent[] | Promise<FixtureEvent[]>) =>
    changeFixture(deciding, (_, at) => decide(at), {
      fixtureId: slot.id,
      replace: recording.terms.reason !== undefined,
    });

  await recording.attempt(entries.at(-1) ?? first, async () => {
    if (slot.was !== 'new' || entries.length > 1)
      await change((at) => schedule(recording, slot, entries, at));
    const cancelled = entries.find(({ isCancelled }) => isCancelled);
    if (cancelled) await change((at) => cancel(recording, slot, cancelled, at));
    if (entries.some(hasResult)) await recordResult(recording, slot, entries, { averages, deciding, change });
  });

  const isMade = slot.was === 'new' || slot.was === 'drawn';
  const isWritten = isMade || unit.position > position;
  const isNew = isMade || (slot.was === 'open' && entries.some(hasResult));
  plan.count(
    !isWritten ? 'unchanged' : isNew ? 'imported' : 'replaced',
    entries.findLast(({ date }) => date)?.date,
  );
  for (const row of entries.flatMap(({ rows }) => rows)) plan.mark(row, isWritten);
  const placed = (warning: Warning) =>
    warning.line === undefined ? { ...warning, ...faultAt(first, warning) } : warning;
  plan.notes.push(...deciding.warnings.filter((warning) => isWritten || !isDoubt(warning)).map(placed));
}

interface Means {
  averages: Averages;
  deciding: Deciding;
  change: (decide: (at: AtFixture) => FixtureEvent[] | Promise<FixtureEvent[]>) => Promise<unknown>;
}

async function recordResult(
  recording: Recording,
  slot: Slot,
  entries: Entry[],
  { averages, deciding, change }: Means,
): Promise<void> {
  const { unit } = recording;
  const competition = await recording.competition();
  const now = () => unit.get(fixtureAggregate, slot.id);
  const [card, scored] = [
    entries.find(hasCard),
    entries.find((entry): entry is Scored => entry.score !== undefined),
  ];
  const { state } = await now();
  if (state.cancelled || isStruckOut(competition, slot.between) || (state.award && !scored?.award)) {
    const why = state.award ? 'awarded' : state.cancelled ? 'cancelled' : 'struck';
    recording.warn(
      (card ?? scored) as Entry,
      'fixture-skipped',
      `its fixture was ${why} in Scorebook, and that stands.`,
    );
    return;
  }
  if (card && !state.award) {
    await change((at) => restateCard(recording, card, averages, at));
    recording.noteHeld((await now()).state);
    if (!isSnooker(competition.rules)) await averages.note(unit, await sheetsOf(unit, [await now()]));
  }
  if (scored?.award) {
    await change((at) => recordAward(recording, scored, at));
    return;
  }
  if (card && (scored ?? hasChecks(card))) {
    const worked = await cardIn(unit, competition, await now());
    const stated = { score: scored?.score, points: scored?.points ?? card.points };
    deciding.warnings.push(...(await disagreements(recording, card, stated, worked)));
    if (!scored || standingOf(worked, scored) !== 'beside') return;
  }
  if (scored)
    await change((at) => recordScore(recording, { ...scored, date: card?.date ?? scored.date }, at));
}

export const cancellation = ({ terms }: Recording): FixtureEvent => ({
  type: 'FixtureCancelled',
  data: { reason: terms.reason ?? 'The sheet has it as cancelled' },
});

/** Like moving a fixture, cancelling one that was there before needs replace. */
function cancel(
  recording: Recording,
  { was }: Slot,
  entry: Entry,
  { fixture: { id, state } }: AtFixture,
): FixtureEvent[] {
  if (state.cancelled) return [];
  if (state.award) {
    recording.warn(entry, 'fixture-skipped', 'its fixture was awarded in Scorebook, and that stands.');
    return [];
  }
  if (was === 'open' || was === 'decided')
    recording.differs(
      entry,
      id,
      was === 'open' ? 'this fixture to be played' : 'a result for this fixture',
      'a cancellation',
    );
  return [cancellation(recording)];
}

function stands(at: AtFixture, entry: Entry, what: string): [] {
  const code = overrulingIn(at);
  at.warnings.push(
    warningAt(
      entry,
      code,
      say`the fixture's ${what} was changed in Scorebook, and that stands.${forPrograms(` To take that back, use replace and accept ${code}.`)}`,
    ),
  );
  return [];
}

/** A result is played on its row's date, and a row without one moves its fixture. */
function schedule(
  recording: Recording,
  slot: Slot,
  entries: [Entry, ...Entry[]],
  at: AtFixture,
): FixtureEvent[] {
  const { id, state } = at.fixture;
  const [entry] = entries;
  const events: FixtureEvent[] = [];
  const { date } = entry;
  if (
    date &&
    date !== state.scheduledFor &&
    (slot.isMended ?? (!hasResult(entry) && !slot.playedOn.includes(date)))
  ) {
    if (state.formerDates?.includes(date) && standsAgainstSheet(at, false)) stands(at, entry, 'date');
    else {
      if (state.scheduledFor)
        recording.differs(entry, id, `this fixture on ${state.scheduledFor}`, `on ${date}`);
      events.push({ type: 'FixtureMoved', data: { scheduledFor: date, importId: recording.importId } });
    }
  }
  const was = {
    round: state.round,
    venue: state.venue ?? null,
    time: state.time ?? null,
    lane: state.lane ?? null,
  };
  const data = { ...was };
  const home: Partial<Record<keyof typeof was, unknown>> =
    at.competition.entrants.find(({ entrantId }) => entrantId === slot.between[0]) ?? {};
  for (const each of entries) {
    for (const name of ['round', 'venue', 'time', 'lane'] as const) {
      const [before, after] = [data[name], each[name]];
      // A card only says where and when it was played, and a knockout's rounds follow from its draw.
      const isOnlyPlayed = hasCard(each) || (name === 'round' && (hasResult(each) || state.from !== null));
      if (after === undefined || after === (before ?? home[name]) || (before !== null && isOnlyPlayed))
        continue;
      if (before !== null) recording.differs(each, id, `the ${name} ${before}`, String(after));
      Object.assign(data, { [name]: after });
    }
  }
  return isDeepStrictEqual(data, was) ? events : [...events, { type: 'FixturePlaced', data }];
}

async function recordScore(recording: Recording, entry: Scored, at: AtFixture): Promise<FixtureEvent[]> {
  const { id, state } = at.fixture;
  const { teamScore } = state;
  const { score, points, date } = entry;
  const isSame = (other?: Pair<number>) => other?.join() === score.join();
  if (!isSame(teamScore?.score) && state.formerScores?.some(isSame) && standsAgainstSheet(at, false)) {
    const isOnCard =
      !teamScore && standingOf(await cardIn(at.unit, at.competition, at.fixture), entry) === 'same';
    return isOnCard ? [] : stands(at, entry, 'score');
  }
  let { reason } = recording.terms;
  if (teamScore) {
    const inWords = (own: Pair<number>, earned: Pair<number> | undefined, day: string) =>
      `${own.join('-')}${earned ? ` for ${earned.join('-')} points` : ''} on ${day}`;
    const before = inWords(teamScore.score, teamScore.points ?? points, teamScore.playedOn);
    const after = inWords(score, points ?? teamScore.points, date ?? teamScore.playedOn);
    if (before === after) reason ??= 'Its points were added';
    else recording.differs(entry, id, before, after);
  }
  return recordTeamScore(
    { fixtureId: id, score, points, playedOn: date, replace: reason !== undefined, reason },
    at,
  );
}

async function recordAward(recording: Recording, entry: Scored, at: AtFixture): Promise<FixtureEvent[]> {
  const { id, state } = at.fixture;
  const { score, points } = entry;
  const outcome = entry.award === 'neither' ? entry.award : outcomeOf(score);
  const reason = recording.terms.reason ?? 'A walkover';
  const known = state.award ?? (state.teamScore && { ...state.teamScore, outcome: undefined });
  // Where an award's own score does not tell its winner, a sheet cannot have that score.
  const telling = known?.score && outcomeOf(known.score) === outcome ? known.score : score;
  if (known?.outcome === outcome && telling.join() === score.join()) return [];
  if (known)
    recording.differs(
      entry,
      id,
      known.outcome ? 'another award' : 'a team score',
      `a walkover at ${score.join('-')}`,
    );
  const open = { ...at, fixture: { ...at.fixture, state: { ...state, award: null } } };
  return [await award({ fixtureId: id, outcome, score, points, reason }, open)];
}
