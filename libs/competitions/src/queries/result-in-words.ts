import { contrast } from '@scorebook/contests';
import type { KnownStream, Records, Stream } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import { type Match, factsOfMatch } from '@scorebook/snooker';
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

  const plays = finishedAt(moment);
  const facts: string[] = [];
  for (const [index, play] of plays.entries()) {
    const known = moment.plays.get(play.playId);
    if (isForfeit(play)) facts.push(`match ${index + 1} forfeited by the ${play.forfeitedBy} side`);
    else if (known) facts.push(...(await factsOfPlay(records, known, index + 1)));
  }
  const players = await playersNow(
    records,
    averages.map(({ playerId }) => playerId),
  );
  const stated = averages.map(({ playerId, average }) => `${players(playerId).name}'s average of ${average}`);
  const days = plays.map(({ playedOn }) => playedOn);
  return facts.length > 0
    ? [...new Set([...facts.filter((fact) => !days.includes(fact)), ...stated, ...days])]
    : ['no result'];
}

async function factsOfPlay(records: Records, known: KnownStream, number: number): Promise<string[]> {
  const result = resultOfPlay(known);
  if (!result || isMatch(result)) return factsOfMatch(records, known.stream.state as Match);
  const players = await playersNow(records, playersOf(result));
  return result.bowlers.map(
    ({ playerId, score }) => `${players(playerId).name} ${score ?? 'withdrew'} in game ${number}`,
  );
}
