import { get } from '../api/queries';
import type { Frame, Match } from '../api/types';
import { ReplayCard } from '../replay/replay-card';
import type { Moment, Replay } from '../replay/use-replay';
import { Chart } from '../widgets/chart';
import { BallsLeft } from './balls-left';
import { Scoreboard } from './scoreboard';
import { nameOfSide } from './sides';

export async function momentsOf({ id, version, written }: Frame): Promise<Moment<Frame>[]> {
  if (written) return [];
  const [start, { steps }] = await Promise.all([
    get('/v1/snooker/frames/{id}', { path: { id }, query: { version, step: 0 } }),
    get('/v1/snooker/frames/{id}/replay', { path: { id }, query: { version } }),
  ]);
  return [
    { text: `${start.striker ?? 'The first player'} to break off`, play: start },
    ...steps.map(({ text, penalty, frame }) => ({ text, isFoul: penalty > 0, play: frame })),
  ];
}

const scoreAt = (frame: Frame) => frame.players.map((side) => side.score).join('–');

export function FrameReplay({ replay, match }: { replay: Replay<Frame>; match?: Match }) {
  const { moments, shown, step } = replay;
  const series = shown.players.map((each, side) => ({
    name: `${nameOfSide(each)} ${each.score}`,
    shape: 'steps' as const,
    values: moments.map(({ play }) => play.players[side]?.score ?? 0),
  }));
  return (
    <ReplayCard replay={replay} scoreAt={scoreAt} board={<Scoreboard frame={shown} match={match} />}>
      <Chart
        label={`Both scores, step by step: ${scoreAt(shown)} at step ${step}`}
        series={series}
        ends={['Break-off', `Step ${moments.length - 1}`]}
        marker={step}
      />
      <BallsLeft frame={shown} />
    </ReplayCard>
  );
}
