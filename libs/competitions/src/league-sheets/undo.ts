import { isDeepStrictEqual } from 'node:util';
import type { UnitOfWork } from '@scorebook/event-store';
import type { Undoable } from '@scorebook/imports';
import { checkKnockout } from '../checks/consistency';
import type { Submission } from '../domain/agreement/submission';
import { refuseIfClosed } from '../domain/competition/closing';
import {
  type CompetitionEvent,
  type CompetitionState,
  competitionAggregate,
} from '../domain/competition/competition';
import { handicapOn, handicapsByPlayer } from '../domain/competition/handicaps';
import { type Fixture, type FixtureEvent, contestsOf, fixtureAggregate } from '../domain/fixture/fixture';
import { entryIn } from './recording/teams';

/** The kind of import. Any other touches a fixture only by its play, which the fixture follows back too. */
export const LEAGUE = 'league';

async function undraw(unit: UnitOfWork, ids: string[], reason: string): Promise<void> {
  for (const fixture of await unit.getAll(fixtureAggregate, ids))
    if (!fixture.state.undrawn)
      unit.append(fixtureAggregate, fixture, { type: 'FixtureUndrawn', data: { reason } });
}

export const UNDOABLE_FIXTURE: Undoable<Fixture, FixtureEvent> = {
  aggregate: fixtureAggregate,
  onlyIn: LEAGUE,
  isChange: ({ type }) => type !== 'FixtureRescored' && type !== 'FixtureUndrawn',
  async takeBack({ now, change }, { unit, importId, reason }) {
    const { state: competition } = await unit.get(competitionAggregate, now.state.competitionId);
    refuseIfClosed(competition);
    if (!change) await undraw(unit, [now.id], reason);
    if (!change || now.state.undrawn) return undefined;
    let fixture = now;
    for (const event of restoring(change.before, now.state, { reason, importId }))
      fixture = unit.append(fixtureAggregate, fixture, event);
    if (!fixture.state.submission)
      for (const event of submitting(change.before.submission))
        fixture = unit.append(fixtureAggregate, fixture, event);
    await checkKnockout(unit, competition);
    return undefined;
  },
};

function* restoring(
  was: Fixture,
  is: Fixture,
  { reason, importId }: { reason: string; importId: string },
): Generator<FixtureEvent> {
  const differ = (of: (fixture: Fixture) => unknown) => !isDeepStrictEqual(of(was), of(is));
  const { between, scheduledFor, averages, teamScore, award } = was;
  if (differ((each) => each.scheduledFor))
    yield was.postponed
      ? { type: 'FixturePostponed', data: { importId } }
      : { type: 'FixtureMoved', data: { scheduledFor, importId } };
  const placeOf = ({ round, venue = null, time = null, lane = null }: Fixture) => ({
    round,
    venue,
    time,
    lane,
  });
  if (differ(placeOf)) yield { type: 'FixturePlaced', data: placeOf(was) };
  if (differ((each) => [each.plays, each.averages])) {
    for (const { playId } of contestsOf(is))
      if (!was.plays.some((play) => play.playId === playId))
        yield { type: 'PlayRemoved', data: { playId, reason } };
    const plays = was.plays.map(({ addedAt, ...play }) => play);
    yield { type: 'CardRecorded', data: { between, plays, averages, replace: true, reason } };
  }
  const reopened: FixtureEvent = { type: 'FixtureReopened', data: { reason, importId } };
  if (is.cancelled && !was.cancelled) yield reopened;
  if (differ((each) => each.award))
    yield award ? { type: 'FixtureAwarded', data: { between, ...award, reason } } : reopened;
  if (differ((each) => each.teamScore))
    yield teamScore
      ? { type: 'TeamScoreRecorded', data: { between, ...teamScore, reason, importId } }
      : reopened;
}

/** A captain's card that the import set aside waits again. */
function* submitting(submission?: Submission): Generator<FixtureEvent> {
  if (!submission) return;
  const { submittedAt, dispute, earlier, ...data } = submission;
  yield* submitting(earlier);
  yield { type: 'CardSubmitted', data };
  if (dispute)
    yield { type: 'CardDisputed', data: { submissionId: data.submissionId, reason: dispute.reason } };
}

/** What is in the one and not, just so, in the other. */
const beyond = <T>(one: readonly T[], other: readonly T[]): T[] =>
  one.filter((each) => !other.some((own) => isDeepStrictEqual(own, each)));

export const UNDOABLE_COMPETITION: Undoable<CompetitionState, CompetitionEvent> = {
  aggregate: competitionAggregate,
  onlyIn: LEAGUE,
  async isChange({ data }, { change }, unit) {
    if (!change) return false;
    const { before, after } = change;
    const touched = beyond(after.entrants, before.entrants).map(({ entrantId }) => entrantId);
    const made = touched.filter((id) => !before.entrants.some(({ entrantId }) => entrantId === id));
    if ('entrantId' in data) return touched.includes(data.entrantId);
    if ('playerId' in data)
      return (['averages', 'carried', 'handicaps'] as const).some((name) =>
        beyond<{ playerId: string }>(after[name], before[name]).some(
          ({ playerId }) => playerId === data.playerId,
        ),
      );
    const ids = 'fixtureId' in data ? [data.fixtureId] : 'fixtureIds' in data ? data.fixtureIds : [];
    const fixtures = made.length > 0 ? await unit.getAll(fixtureAggregate, ids) : [];
    return fixtures.some(({ state }) => !state.undrawn && made.some((id) => state.entrantIds.includes(id)));
  },
  async takeBack({ now, change }, { unit, reason }) {
    if (!change) return undefined;
    refuseIfClosed(now.state);
    const fixtureIds = change.after.fixtureIds.slice(change.before.fixtureIds.length);
    await undraw(unit, fixtureIds, reason);
    let stream =
      fixtureIds.length > 0
        ? unit.append(competitionAggregate, now, { type: 'DrawUndone', data: { fixtureIds, reason } })
        : now;
    for (const event of reverting(change.before, change.after))
      stream = unit.append(competitionAggregate, stream, event);
    return undefined;
  },
};

function* reverting(was: CompetitionState, is: CompetitionState): Generator<CompetitionEvent> {
  for (const { entrantId } of beyond(is.entrants, was.entrants)) {
    const entrant = was.entrants.find((each) => each.entrantId === entrantId);
    yield entrant
      ? { type: 'EntrantChanged', data: { venue: null, captainIds: [], ...entryIn(entrant) } }
      : { type: 'EntrantRemoved', data: { entrantId } };
  }
  const own = <T extends { playerId: string }>(figures: T[], id: string) =>
    figures.filter(({ playerId }) => playerId === id);
  for (const { playerId } of beyond(is.averages, was.averages))
    yield {
      type: 'AverageSet',
      data: { playerId, average: own(was.averages, playerId)[0]?.average ?? null },
    };
  for (const { playerId } of beyond(is.carried, was.carried)) {
    const { pins = 0, games = 0 } = own(was.carried, playerId)[0] ?? {};
    yield { type: 'GamesCarried', data: { playerId, pins, games } };
  }
  for (const { playerId, from = '' } of is.handicaps.slice(was.handicaps.length)) {
    const dated = own(was.handicaps, playerId).map((each) => ({
      ...each,
      from: each.from ?? each.recordedAt.slice(0, 10),
    }));
    const handicap = handicapOn(from, handicapsByPlayer(dated, (id) => id).get(playerId));
    yield { type: 'HandicapSet', data: { playerId, handicap, from } };
  }
}
