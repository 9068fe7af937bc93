import { counted } from '../output/print';
import type { Outcome } from './import-files';

type Verdict = 'imported' | 'replaced' | 'unchanged' | 'refused';

export function verdictOn(outcome: Outcome): Verdict {
  if ('error' in outcome) return 'refused';
  if (outcome.replaced) return 'replaced';
  return ('game' in outcome ? outcome.duplicate : outcome.imported === 0) ? 'unchanged' : 'imported';
}

export class Tally {
  files = 0;
  private readonly counts: Record<Verdict, number> = { imported: 0, replaced: 0, unchanged: 0, refused: 0 };

  get refused(): number {
    return this.counts.refused;
  }

  add(outcomes: Outcome[]): void {
    this.files += outcomes.length;
    for (const outcome of outcomes) this.counts[verdictOn(outcome)]++;
  }

  summary(isDryRun: boolean): string {
    const parts = Object.entries(this.counts)
      .filter(([, count]) => count > 0)
      .map(([verdict, count]) => `${count.toLocaleString('en')} ${verdict}`);
    const summary = `${counted(this.files, 'file')}: ${parts.join(', ')}.`;
    return isDryRun ? `${summary} This was a dry run: nothing was written.` : summary;
  }
}
