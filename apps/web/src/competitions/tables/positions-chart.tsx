import { useState } from 'preact/hooks';
import type { Schemas } from '../../api/types';
import { useQuery } from '../../live/use-answer';
import { Card } from '../../widgets/card';
import { useSize } from '../../widgets/chart';
import { day, ordinal } from '../../widgets/wording';
import './positions-chart.css';

const [ROW, LEFT, FOOT] = [28, 8, 22];
const COLOURS = 8;

export function PositionsChart({ id }: { id: string }) {
  const { answer } = useQuery('/v1/competitions/{id}/positions', { path: { id } }, ['result']);
  return answer && answer.dates.length > 1 ? (
    <Card title="Positions by week">
      <Positions {...answer} />
    </Card>
  ) : null;
}

/** Each line ends beside its name. Pressing a name picks its line out. */
function Positions({ dates, items }: Schemas['PositionsView']) {
  const { box, width, height } = useSize();
  const [picked, pick] = useState<string>();
  const row = (height - FOOT) / items.length;
  const x = (week: number) => LEFT + (week / (dates.length - 1)) * (width - LEFT - ROW);
  const y = (position: number) => (position - 0.5) * row;
  const classOf = (entrantId: string, index: number) =>
    `line-${index % COLOURS}${picked && picked !== entrantId ? ' dimmed' : ''}`;
  const inWords = items.map(({ name, positions }) => `${name}: ${positions.map(ordinal).join(', ')}`);
  return (
    <figure class="positions" style={{ '--foot': `${FOOT}px` }}>
      <div ref={box}>
        <svg role="img" aria-label={`Positions by week. ${inWords.join('. ')}.`}>
          {dates.map((date, week) => (
            <line key={date} x1={x(week)} x2={x(week)} y1={0} y2={height - FOOT} />
          ))}
          <text y={height - 4}>{day(dates[0] ?? '')}</text>
          <text x={width} y={height - 4} text-anchor="end">
            {day(dates.at(-1) ?? '')}
          </text>
          {items.map(({ entrantId, positions }, index) => {
            const points = positions.map((position, week) => `${x(week)} ${y(position)}`);
            return (
              <g key={entrantId} class={classOf(entrantId, index)}>
                <path d={`M${points.join('L')}`} />
                <path class="dots" d={points.map((point) => `M${point}h0`).join('')} />
                <path class="leader" d={`M${points.at(-1) ?? ''}L${width} ${y(index + 1)}`} />
              </g>
            );
          })}
        </svg>
      </div>
      <figcaption>
        {items.map(({ entrantId, name, positions }, index) => (
          <button
            key={entrantId}
            class={classOf(entrantId, index)}
            aria-pressed={picked === entrantId}
            data-repeats
            onClick={() => pick(picked === entrantId ? undefined : entrantId)}
          >
            {positions.at(-1)} {name}
          </button>
        ))}
      </figcaption>
    </figure>
  );
}
