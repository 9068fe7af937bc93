import type { Records } from '@scorebook/event-store';
import { LIMITS, type Warning, type WarningCode } from '@scorebook/refusal';
import { isDoubt } from '@scorebook/tables';
import { importAggregate } from '../domain/import';
import type { Note, Plan } from './plan';

/** A planner's note, or else one of the reader's doubts, by its index among the reader's warnings. */
export interface KeptNote extends Note {
  warning?: number;
  /** It is told, but not asked. */
  isSettled?: true;
}

/** As a receipt keeps them. Those of earlier releases have neither. */
export interface KeptNotes {
  notes?: KeptNote[];
  /** How many more there are of each code. */
  unlisted?: Partial<Record<WarningCode, number>>;
}

/** Each of those has to be voided by its id. */
const MOST_MISSING_LISTED = 1_000;

export function firstNotes(all: readonly KeptNote[]): KeptNotes {
  const listed: KeptNotes['unlisted'] = {};
  const unlisted: KeptNotes['unlisted'] = {};
  const notes = all.filter(({ code, isSettled }) => {
    if (isSettled) return true;
    const most = code === 'match-missing' ? MOST_MISSING_LISTED : LIMITS.errorsListed;
    const count = (listed[code] = (listed[code] ?? 0) + 1);
    if (count > most) unlisted[code] = count - most;
    return count <= most;
  });
  return { notes, unlisted };
}

export const countsOf = ({ unlisted = {} }: KeptNotes): Warning[] =>
  Object.entries(unlisted).map(([code, more]) => ({
    code: code as WarningCode,
    more,
    message: `And ${more} more of the kind ${code}.`,
  }));

/**
 * The reader's doubts that still matter. One about a row that is recorded already was settled then. A row that holds
 * no play is known again only by its line in a sheet of that name, so `accepted` lists those for the import to keep.
 */
export async function weighDoubts(
  records: Records,
  plan: Plan,
  warnings: readonly Warning[],
  sheetName: string,
  isWritten: boolean,
): Promise<{ notes: KeptNote[]; accepted: string[] }> {
  const doubts = warnings.flatMap((doubt, warning) => {
    const isKnownName = doubt.code === 'encoding-assumed' && plan.entrants.named(doubt.player ?? '').player;
    const writes = plan.writes(doubt);
    if (!isDoubt(doubt) || isKnownName || writes === false) return [];
    return {
      code: doubt.code,
      warning,
      key: writes ? undefined : `${sheetName}: ${doubt.code} at ${String(doubt.line)}`,
    };
  });
  const keys = doubts.flatMap(({ key }) => key ?? []);
  const earlier = keys.length > 0 ? await records.find(importAggregate, keys) : [];
  const known = new Set(earlier.flatMap(({ state }) => state.accepted));
  const isRepeat = !isWritten && plan.counts.unchanged > 0;
  const isSettled = (key?: string) => key !== undefined && (isRepeat || known.has(key));
  return {
    notes: [
      ...doubts.filter(({ key }) => !isSettled(key)).map(({ code, warning }) => ({ code, warning })),
      ...doubts
        .filter(({ key }) => isSettled(key))
        .slice(0, LIMITS.errorsListed)
        .map(({ code, warning }) => ({ code, warning, isSettled: true as const })),
    ],
    accepted: keys.filter((key) => !known.has(key)),
  };
}
