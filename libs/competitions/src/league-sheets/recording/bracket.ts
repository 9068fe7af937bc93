import { randomUUID } from 'node:crypto';
import { foldName } from '@scorebook/players';
import { schedule } from '../../commands/competition/draw-fixtures';
import { drawFixtures } from '../../domain/competition/draw';
import { roundsFor } from '../../domain/draws';
import { fixtureAggregate } from '../../domain/fixture/fixture';
import type { Drawn } from '../../domain/formats/format';
import { onOrAfter } from '../../timetable';
import type { Team, Tie } from '../reading/league-sheet';
import type { Recording } from './recording';
import { cancellation } from './settling';
import { decide } from './teams';

/**
 * Draws a knockout that has no fixtures, if the sheet lists its whole bracket: each round down the page, with the byes
 * in the first. Less than that would be a guess at who meets whom. Gives the fixtures that it made.
 */
export async function drawBracket(
  recording: Recording,
  ties: Tie[],
  entrantIds: ReadonlyMap<Team, string>,
): Promise<Drawn[]> {
  const competition = await recording.competition();
  const inRound = (round: number) => ties.filter((tie) => tie.round === round);
  const hat = inRound(1).flatMap(({ teams }) => teams.map((team) => (team && entrantIds.get(team)) ?? null));
  if (competition.fixtureIds.length > 0 || hat.length === 0) return [];
  const rounds = Array.from({ length: roundsFor(hat.length) }, (_, index) => inRound(index + 1));
  if (rounds.some(({ length }, index) => length * 2 ** (index + 1) !== hat.length)) return [];

  const rows = rounds.flat().filter(({ round, teams }) => round !== 1 || !teams.includes(null));
  let drawn: Drawn[] = [];
  await recording.attempt(ties[0] as Tie, async () => {
    const options = { hat, datesOf: () => [], onOrAfter, folded: foldName };
    const { event, fixtures } = drawFixtures(competition, options, {
      newId: randomUUID,
      shuffled: (items) => [...items],
    });
    drawn = fixtures.map((fixture, index) => {
      const { date: scheduledFor = null, time, venue, lane, bestOf = null } = rows[index] as Tie;
      return { ...fixture, scheduledFor, time, venue, lane, bestOf };
    });
    schedule(recording.unit, recording.competitionId, drawn);
    await decide(recording, event);
    // No row finds a fixture whose sides are not known, so it is cancelled here.
    const cancelled = drawn.filter((_, index) => rows[index]?.isCancelled).map(({ id }) => id);
    for (const fixture of await recording.unit.getAll(fixtureAggregate, cancelled))
      recording.unit.append(fixtureAggregate, fixture, cancellation(recording));
  });
  recording.plan.check();
  return drawn;
}
