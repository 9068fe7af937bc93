import { counted } from '../output/print';
import type { Outcome } from './import-files';

type Fate = 'imported' | 'replaced' | 'unchanged' | 'refused';

export function fateOf(outcome: Outcome): Fate {
  if ('error' in outcome) return 'refused';
  if (outcome.replaced) return 'replaced';
  if ('entrants' in outcome && (outcome.importId ?? outcome.entrants + outcome.newPlayers.length))
    return 'imported';
  return ('game' in outcome ? outcome.duplicate : outcome.imported === 0) ? 'unchanged' : 'imported';
}

const IN_A_DRY_RUN: Partial<Record<Fate, string>> = { imported: 'to import', replaced: 'to replace' };

/** A dry run must not read as if it had happened. */
export const inWords = (fate: Fate, isDryRun: boolean): string =>
  (isDryRun ? IN_A_DRY_RUN[fate] : fate) ?? fate;

export class Tally {
  files = 0;
  private readonly counts: Record<Fate, number> = { imported: 0, replaced: 0, unchanged: 0, refused: 0 };

  get refused(): number {
    return this.counts.refused;
  }

  add(outcomes: Outcome[]): void {
    this.files += outcomes.length;
    for (const outcome of outcomes) this.counts[fateOf(outcome)]++;
  }

  summary(isDryRun: boolean): string {
    const parts = Object.entries(this.counts)
      .filter(([, count]) => count > 0)
      .map(([fate, count]) => `${count.toLocaleString('en')} ${inWords(fate as Fate, isDryRun)}`);
    const summary = `${counted(this.files, 'file')}: ${parts.join(', ')}.`;
    return isDryRun ? `${summary} This was a dry run: nothing was written.` : summary;
  }
}
