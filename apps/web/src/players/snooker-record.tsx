import { get } from '../api/queries';
import type { Frame, Schemas } from '../api/types';
import { useAnswer, useQuery } from '../live/use-answer';
import { Results, resultOfMatch } from '../lists/results';
import { nameOfSide, pairOf } from '../snooker/sides';
import { Card } from '../widgets/card';
import { Paged } from '../widgets/paged';
import { day, figure, percent } from '../widgets/wording';
import { Career, FormChart, type Period } from './career';

export function SnookerRecord({
  figures,
  period,
}: {
  figures: Schemas['SnookerFiguresView'];
  period?: Period;
}) {
  const player = figures.id;
  const load = (limit: number, cursor?: string) =>
    get('/v1/snooker/frames', { query: { player, ...period, status: 'finished', limit, cursor } });
  const { answer: recent } = useAnswer(['snooker form', player, period], () => load(40), ['result']);
  const { answer: matches } = useQuery(
    '/v1/snooker/matches',
    { query: { player, ...period, status: 'finished', limit: 4 } },
    ['result'],
  );
  const sidesIn = ({ players }: Frame) => {
    const own = players.find((side) => pairOf(side).some(({ id }) => id === player));
    return { own, other: players.find((side) => side !== own) };
  };
  const scores = recent?.items
    .filter(({ players }) => !players[0]?.partner)
    .map((frame) => ({
      playedOn: frame.playedOn,
      score: sidesIn(frame).own?.score ?? 0,
    }));
  return (
    <Card title="Snooker">
      <Career
        figures={{
          'Win rate': percent(figures.winRate),
          'High break': figure(figures.highestBreak),
          Fifties: figure(figures.fifties),
          Centuries: figure(figures.centuries),
          Frames: figure(figures.frames),
          'Frames won': figure(figures.wins),
          Matches: figure(figures.matches),
          'Match wins': figure(figures.matchWins),
          ...(figures.doublesFrames > 0 && {
            Doubles: figure(figures.doublesFrames),
            'Doubles won': figure(figures.doublesWins),
          }),
        }}
      />
      <FormChart noun="frame" scores={scores?.reverse() ?? []} />
      {matches && matches.items.length > 0 && (
        <>
          <div class="card-head">
            <h3>Recent matches</h3>
            <a href={`/matches?${String(new URLSearchParams({ player: figures.name, ...period }))}`}>
              All matches
            </a>
          </div>
          <Results results={matches.items.map(resultOfMatch)} />
        </>
      )}
      <h3>Frames</h3>
      <Paged
        load={(cursor) => load(10, cursor)}
        name={['frames of', player, period]}
        follows={['result']}
        empty="No frame's score is known."
      >
        {(frames) => (
          <table class="figures" aria-label="Frames">
            <thead>
              <tr>
                <th scope="col">Date</th>
                <th scope="col" class="words">
                  Against
                </th>
                <th scope="col">Result</th>
              </tr>
            </thead>
            <tbody>
              {frames.map((frame) => {
                const { own, other } = sidesIn(frame);
                const won = frame.winnerId === own?.id;
                return (
                  <tr key={frame.id}>
                    <th scope="row">
                      <a href={`/frames/${frame.id}`}>{day(frame.playedOn)}</a>
                    </th>
                    <td class="words">{other && nameOfSide(other)}</td>
                    <td class={won ? 'strong' : undefined}>
                      {won ? 'Won' : 'Lost'} {own?.score}–{other?.score}
                    </td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
      </Paged>
    </Card>
  );
}
