import { contrast } from '@scorebook/contests';
import type { Records, Stream } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import type { Fixture } from '../domain/fixture/fixture';
import { isForfeit, isMatch, playersOf } from '../domain/play';
import { type Moment, finishedAt, historiesOf } from '../projections/history';
import { resultOfPlay } from '../records/results';

export const AWARDS = {
  home: 'to the home side',
  away: 'to the away side',
  draw: 'as a draw',
  neither: 'to neither side',
};

/** What stood before the command that brought a fixture to this version, and what it left. */
export async function changeTo(
  records: Records,
  fixture: Stream<Fixture>,
): Promise<Record<'before' | 'after', string>> {
  const moments = (await historiesOf(records, [fixture])).get(fixture.id) ?? [];
  const index = moments.findIndex((moment) => moment.fixture.version === fixture.version);
  return contrast(await factsAt(records, moments[index - 1]), await factsAt(records, moments[index]));
}

async function factsAt(records: Records, moment?: Moment): Promise<string[]> {
  if (!moment) return ['no result'];
  const { award, teamScore, cancelled, undrawn, averages } = moment.fixture.state;
  if (cancelled) return [undrawn ? 'not drawn' : 'cancelled'];
  const figures = ({ score, points }: { score?: number[]; points?: number[] }) => [
    ...(score ? [score.join('-')] : []),
    ...(points ? [`points ${points.join('-')}`] : []),
  ];
  if (award) return [`awarded ${AWARDS[award.outcome]}`, ...figures(award)];
  if (teamScore) return [...figures(teamScore), teamScore.playedOn];

  const plays = finishedAt(moment).map((play) => {
    const known = moment.plays.get(play.playId);
    return { play, result: known && resultOfPlay(known) };
  });
  const playerIds = plays.flatMap(({ result }) => (result ? playersOf(result) : []));
  const players = await playersNow(records, [...playerIds, ...averages.map(({ playerId }) => playerId)]);
  const facts = plays.flatMap(({ play, result }, index) => {
    if (!result) return isForfeit(play) ? `match ${index + 1} forfeited by the ${play.forfeitedBy} side` : [];
    if (!isMatch(result))
      return result.bowlers.map(
        ({ playerId, score }) => `${players(playerId).name} ${score ?? 'withdrew'} in game ${index + 1}`,
      );
    return result.sides
      .map((side) => side.map((id) => players(id).name).join(' & '))
      .join(` ${result.framesWon.join('-')} `);
  });
  const stated = averages.map(({ playerId, average }) => `${players(playerId).name}'s average of ${average}`);
  return facts.length > 0
    ? [...facts, ...stated, ...new Set(plays.map(({ play }) => play.playedOn))]
    : ['no result'];
}
