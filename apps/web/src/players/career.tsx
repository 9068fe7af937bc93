import { Chart } from '../widgets/chart';
import { day } from '../widgets/wording';

/** The first and last day of a season, when a page is not about a whole career. */
export interface Period {
  from: string;
  to: string;
}

export function Career({ figures }: { figures: Record<string, string> }) {
  return (
    <dl class="career">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const TREND = 5;

/** `scores` are oldest first. */
export function FormChart({ noun, scores }: { noun: string; scores: { playedOn: string; score: number }[] }) {
  const [first, last] = [scores[0], scores.at(-1)];
  if (!first || !last || first === last) return null;
  const values = scores.map(({ score }) => score);
  const trend = values.map((_, index) => {
    const run = values.slice(Math.max(0, index + 1 - TREND), index + 1);
    return run.reduce((sum, score) => sum + score) / run.length;
  });
  return (
    <>
      <h3>
        Form over the last {values.length} {noun}s
      </h3>
      <Chart
        label={`Scores in the last ${values.length} ${noun}s, from ${Math.min(...values)} to ${Math.max(...values)}`}
        ends={[day(first.playedOn), day(last.playedOn)]}
        series={[
          { name: `Average of the last ${TREND}`, values: trend, shape: 'line' },
          { name: `Score in a ${noun}`, values, shape: 'dots' },
        ]}
      />
    </>
  );
}
