import { isDeepStrictEqual } from 'node:util';
import { gameAggregate } from '@scorebook/bowling';
import type { Change, Checking, Stream } from '@scorebook/event-store';
import { type Frame, frameAggregate, matchAggregate } from '@scorebook/snooker';
import { settingAside } from '../domain/agreement/submission';
import { refuseIfClosed } from '../domain/competition/closing';
import {
  type Competition,
  type CompetitionState,
  competitionAggregate,
} from '../domain/competition/competition';
import { playThatCounts } from '../domain/facts';
import { type Fixture, contestsOf, fixtureAggregate } from '../domain/fixture/fixture';
import { checkLineUp, checkSidesApart } from '../domain/fixture/line-up';
import { disagreement, standingOf } from '../domain/fixture/team-score';
import { formatOf } from '../domain/formats';
import { type PlayResult, playersOf } from '../domain/play';
import type { Pair } from '../domain/sides';
import { scoringOf } from '../domain/sports';
import { scoresProjection, standingsProjection } from '../projections/scores';
import { sheetsProjection } from '../projections/sheets';
import { meetingOf } from '../records/entrants';
import { fixtureHolding, fixtureIdsSharingPlayers } from '../records/look-up';
import { cardIn } from '../records/replayed';
import { resultOfPlay, sheetsOf } from '../records/results';
import { checkFits, checkKnockout } from './consistency';

/**
 * Holds a change to a match, frame or game against the fixture that it is in, if any, and has the fixture follow it.
 * A stroke or roll that changes no result reads only what the writer has in memory, and outdates nothing.
 */
export async function followPlay(changes: readonly Change[], unit: Checking): Promise<void> {
  const changed = new Map<string, CompetitionState>();
  for (const { aggregate, before, after, isMidPlay } of changes) {
    // New play is in a fixture only if that fixture's own command made it.
    if (!before) continue;
    const frames = aggregate === frameAggregate ? [before.state as Frame, after.state as Frame] : undefined;
    const isPlay = aggregate === matchAggregate || aggregate === gameAggregate;
    const playId = isPlay ? after.id : frames?.[0]?.matchId;
    let fixture = playId && (await fixtureHolding(unit, playId));
    if (!fixture) continue;
    const { state: competition } = await unit.get(competitionAggregate, fixture.state.competitionId);
    refuseIfClosed(competition);

    const [was, is] = [before, after].map((stream) => resultOfPlay({ aggregate, stream }));
    const hasEnded = frames
      ? !frames[0]?.finishedAt && Boolean(frames[1]?.finishedAt)
      : was?.status === 'in-progress' && is?.status === 'finished';
    // A captain's card was written before this live play.
    if (isMidPlay || hasEnded)
      for (const event of settingAside(fixture.state))
        fixture = unit.append(fixtureAggregate, fixture, event);
    // A frame tells its match of all but its breaks and its points, which count once it has finished.
    const mayChangeFigures = frames?.some(({ finishedAt }) => finishedAt) ?? is?.status === 'finished';
    if (!mayChangeFigures && isDeepStrictEqual(was, is)) continue;
    if (was && is) await followLineUp(unit, competition, fixture, after.id, [was, is]);
    changed.set(fixture.id, competition);
  }
  for (const [id, competition] of changed)
    await followResult(unit, competition, await unit.get(fixtureAggregate, id));
}

async function followResult(
  unit: Checking,
  competition: CompetitionState,
  fixture: Stream<Fixture>,
): Promise<void> {
  const { competitionId: competition_id, teamScore } = fixture.state;
  await checkFits(unit, competition, [fixture]);
  await checkKnockout(unit, competition);
  const card = teamScore && (await cardIn(unit, competition, fixture));
  if (card && standingOf(card, teamScore) === 'different') throw disagreement(card, teamScore);

  const resting = formatOf(competition).isBracket
    ? competition.fixtureIds
    : scoringOf(competition.rules).usesAverages
      ? await fixtureIdsSharingPlayers(unit, fixture.state)
      : [];
  unit.outdate(sheetsProjection, { fixture_id: fixture.id });
  for (const fixture_id of [fixture.id, ...resting])
    unit.outdate(scoresProjection, { competition_id, fixture_id });
  unit.outdate(standingsProjection, { competition_id });
}

/** Who plays for which side is a decision, so a change of players or date is recorded in the fixture too. */
async function followLineUp(
  unit: Checking,
  competition: Competition,
  fixture: Stream<Fixture>,
  playId: string,
  [was, is]: Pair<PlayResult>,
): Promise<void> {
  const held = contestsOf(fixture.state).find((play) => play.playId === playId);
  if (!held || (was.playedOn === is.playedOn && isDeepStrictEqual(playersOf(was), playersOf(is)))) return;
  const playerIds = [...fixture.state.past.playerIds, ...playersOf(is)];
  const meeting = await meetingOf(unit, competition, fixture.state.between, playerIds);
  const lineUp = scoringOf(competition.rules).lineUpAfter(meeting, held, was, is);
  checkLineUp(meeting, lineUp);
  const amended = unit.append(fixtureAggregate, fixture, {
    type: 'PlayAmended',
    data: { playId, playedOn: is.playedOn, ...lineUp },
  });
  const newIds = playersOf(is).filter((id) => !playersOf(was).includes(id));
  checkSidesApart((await sheetsOf(unit, [amended])).flatMap(playThatCounts), meeting.players, newIds);
}
