import type { Fixture } from '../competitions/competition';
import { moment } from '../widgets/wording';

const AGREEMENTS = {
  waiting: ['badge', 'A card waits to be confirmed, and counts in nothing yet.'],
  disputed: ['badge bad', 'The sides disagree about a card, which counts in nothing yet.'],
  agreed: ['badge good', 'Both sides stand behind this result.'],
  settled: ['badge good', 'The secretary confirmed this result.'],
};

/** Who stands behind a fixture's result, and whether it has been changed. */
export function Standing({ agreement, correctedAt }: Fixture) {
  const [look, words] = agreement ? AGREEMENTS[agreement] : [];
  return agreement || correctedAt ? (
    <ul class="hint" aria-label="How the result stands">
      {agreement && (
        <li>
          <span class={look}>{agreement}</span> {words}
        </li>
      )}
      {correctedAt && (
        <li>
          <span class="badge">Corrected</span> on {moment(correctedAt)}
        </li>
      )}
    </ul>
  ) : null;
}
