import type { Records } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import type { Warning } from '@scorebook/refusal';
import { nameOfGame } from '../domain/game-identity';
import type { Clash, Verdict } from './importer';

/** The warning that a verdict calls for, if any. */
export function codeOf({ as, dropped, twinId, addsAFoul }: Verdict) {
  if (as === 'corrected') return 'game-corrected';
  if (as === 'voided') return 'game-voided';
  if (addsAFoul) return 'fouls-differ';
  if (dropped?.length) return 'players-dropped';
  return twinId === undefined ? undefined : 'same-as-another';
}

export async function warningsOf(verdict: Verdict, records: Records): Promise<Warning[]> {
  const code = codeOf(verdict);
  const { dropped = [], twinId = '' } = verdict;
  const now = await playersNow(records, dropped);
  const messages = {
    'game-corrected':
      'This game was corrected or amended after the file was imported, and that stands. Replace takes back a correction, but never an amendment.',
    'game-voided':
      'This game was voided after it was recorded. It stays void; only replace brings the file back.',
    'fouls-differ':
      'The file marks a foul where the recorded game has a plain 0. The scores are the same; to record the foul, import it with replace.',
    'players-dropped': `The replaced game had ${dropped.map((id) => now(id).name).join(', ')}, and the new one does not. If theirs was another game, import it again with its lane.`,
    'same-as-another': `Game ${twinId} has the same players and scores, under another date or number. If they are one game, void one of them.`,
  };
  return code ? [{ code, message: messages[code] }] : [];
}

/** As the end of a sentence. Replacing another lane's game would drop its players, so that is not advised. */
export function causeOfClash({ game: { id, state }, sharesAPlayer }: Clash): string {
  const recorded = `${nameOfGame(state)} is already recorded, as ${id}`;
  return sharesAPlayer
    ? `${recorded}, with other players or scores. To correct it, import with replace and a reason; if this is another game, give it another number.`
    : `${recorded}, with none of these players. If this game was on another lane, give its lane (--lane on the command line); otherwise give it another number.`;
}
