import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Seeded chance, so that every demo plays out the same. */
export class Random {
  private readonly generator;

  constructor(seed: number) {
    this.generator = xoroshiro128plus(seed);
  }

  happens(likelihood: number): boolean {
    return uniformFloat64(this.generator) < likelihood;
  }

  between(lowest: number, highest: number): number {
    return lowest + Math.floor(uniformFloat64(this.generator) * (highest - lowest + 1));
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  /** A few different ones. */
  draw<T>(items: readonly T[], count: number): T[] {
    const left = [...items];
    return Array.from({ length: count }).flatMap(() => left.splice(this.between(0, left.length - 1), 1));
  }
}
