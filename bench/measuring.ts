export interface Result {
  work: string;
  measured: string;
  baseline: string;
  ratio: number;
  target?: { atLeast: number } | { atMost: number };
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.floor((values.length - 1) * share)] ?? NaN;
}

export const median = (values: number[]): number => percentile(values, 0.5);

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs the contenders in turn, round after round, so that a noisy machine is unfair to none. Gives each one's median. */
export async function interleaved<Name extends string>(
  rounds: number,
  contenders: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<() => Promise<number>>(contenders).map(([name, measure]) => ({
    name,
    measure,
    values: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { measure, values } of round % 2 === 0 ? entries : entries.toReversed())
      values.push(await measure());
  }
  return Object.fromEntries(entries.map(({ name, values }) => [name, median(values)])) as Record<
    Name,
    number
  >;
}

const perSecond = (rate: number): string => `${Math.round(rate).toLocaleString('en')}/s`;

const duration = (ms: number): string =>
  ms < 1000 ? `${ms.toPrecision(3)} ms` : `${(ms / 1000).toPrecision(3)} s`;

export function lineOf({ work, measured, baseline, ratio, target }: Result): string {
  const isMet = target && ('atLeast' in target ? ratio >= target.atLeast : ratio <= target.atMost);
  const aim = target && ('atLeast' in target ? `≥ ${target.atLeast}` : `≤ ${target.atMost}`);
  return `| ${work} | ${measured} | ${baseline} | ${ratio.toFixed(2)} | ${aim ? `${aim}${isMet ? '' : ', missed'}` : ''} |`;
}

type Target = Result['target'];

/** Two times, in milliseconds. `note` says what the baseline is. */
export const timeAgainst = (
  work: string,
  ms: number,
  baseline: number,
  target?: Target,
  note = '',
): Result => ({
  work,
  measured: duration(ms),
  baseline: `${duration(baseline)} ${note}`.trim(),
  ratio: ms / baseline,
  target,
});

export const rateAgainst = (work: string, rate: number, baseline: number, atLeast?: number): Result => ({
  work,
  measured: perSecond(rate),
  baseline: perSecond(baseline),
  ratio: rate / baseline,
  target: atLeast === undefined ? atLeast : { atLeast },
});
