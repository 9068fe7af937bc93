import type { Frame, Schemas } from '../api/types';
import { Card } from '../widgets/card';
import { ColumnHeadings } from '../widgets/column-headings';
import { figure } from '../widgets/wording';
import { Ball, COLOURS } from './ball';
import { breaksOf } from './breaks';
import { nameOfSide } from './sides';

export function Pots({ potted }: { potted: Schemas['PottedView'] | null }) {
  const colours = COLOURS.filter((colour) => potted?.[colour]);
  if (colours.length === 0) return <>{potted ? 'None' : '–'}</>;
  return (
    <span class="pot-counts">
      {colours.map((colour) => (
        <span key={colour}>
          <Ball colour={colour} />×{potted?.[colour]}
        </span>
      ))}
    </span>
  );
}

export function FrameFigures({ frame, states }: { frame: Frame; states: Frame[] }) {
  const { players, written } = frame;
  return (
    <Card title="Figures">
      <table class="figures head-to-head">
        <ColumnHeadings names={['', ...players.map(nameOfSide)]} />
        <tbody>
          <tr>
            <th scope="row">High break</th>
            {players.map((side) => (
              <td key={side.id} class="strong">
                {figure(side.highestBreak)}
              </td>
            ))}
          </tr>
          <tr>
            <th scope="row">Breaks</th>
            {players.map(({ id, breaks }, side) => (
              <td key={id}>
                {breaks.length === 0 && '–'}
                {breaksOf(frame, side, states).map(({ by, points }) => (
                  <p key={by}>
                    {by} {points.join(', ')}
                  </p>
                ))}
              </td>
            ))}
          </tr>
          <tr>
            <th scope="row">Fouls</th>
            {players.map((side) => (
              <td key={side.id}>{figure(side.fouls)}</td>
            ))}
          </tr>
          <tr>
            <th scope="row">Pots</th>
            {players.map((side) => (
              <td key={side.id}>
                <Pots potted={side.potted} />
              </td>
            ))}
          </tr>
        </tbody>
      </table>
      {written && <p class="hint">Only the score of this frame was written down, so it has no replay.</p>}
    </Card>
  );
}
