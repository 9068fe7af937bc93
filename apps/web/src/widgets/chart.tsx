import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import './chart.css';

export interface Series {
  name: string;
  values: number[];
  shape: 'steps' | 'line' | 'dots';
}

interface Props {
  /** What a screen reader says instead. */
  label: string;
  series: Series[];
  /** What the left and right ends stand for. */
  ends: [string, string];
  marker?: number;
}

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 8, 10, 24];

function ticksFor(values: number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const gap = [1, 2, 5, 10, 20, 25, 50].find((size) => (most - least) / size <= 4) ?? 100;
  const first = Math.floor(least / gap);
  return Array.from(
    { length: Math.max(1, Math.ceil(most / gap) - first) + 1 },
    (_, index) => (first + index) * gap,
  );
}

/** Drawn at its real size, so that its lettering is as large on a phone as on a desk. */
export function useSize() {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 300, height: 180 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return { box, width: size.width, height: size.height };
}

export function Chart({ label, series, ends, marker }: Props) {
  const { box, width, height } = useSize();
  const ticks = ticksFor(series.flatMap(({ values }) => values));
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const last = Math.max(1, ...series.map(({ values }) => values.length - 1));
  const x = (index: number) => LEFT + (index / last) * (width - LEFT - RIGHT);
  const y = (value: number) => TOP + ((high - value) / (high - low)) * (height - TOP - BOTTOM);
  const pathOf = ({ values, shape }: Series) =>
    values
      .map((value, index) => {
        if (index === 0 || shape === 'dots') return `M${x(index)} ${y(value)}h0`;
        return shape === 'steps' ? `H${x(index)}V${y(value)}` : `L${x(index)} ${y(value)}`;
      })
      .join('');

  return (
    <figure class="chart">
      <div ref={box}>
        <svg role="img" aria-label={label}>
          {ticks.map((tick) => (
            <g key={tick}>
              <line x1={LEFT} x2={width - RIGHT} y1={y(tick)} y2={y(tick)} />
              <text x={LEFT - 8} y={y(tick) + 4} text-anchor="end">
                {tick}
              </text>
            </g>
          ))}
          <text x={LEFT} y={height - 4}>
            {ends[0]}
          </text>
          <text x={width - RIGHT} y={height - 4} text-anchor="end">
            {ends[1]}
          </text>
          {marker !== undefined && <line class="marker" x1={x(marker)} x2={x(marker)} y1={TOP} y2={y(low)} />}
          {series.map((one, index) => (
            <g key={index} class={`series-${index}`}>
              <path class={one.shape} d={pathOf(one)} />
              {marker !== undefined && <circle cx={x(marker)} cy={y(one.values[marker] ?? low)} r={4.5} />}
            </g>
          ))}
        </svg>
      </div>
      <figcaption>
        {series.map(({ name, shape }, index) => (
          <span key={index} class={`series-${index} ${shape}`}>
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
