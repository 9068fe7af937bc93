import { requireRole } from '@scorebook/access';
import type { Stream, UnitOfWork } from '@scorebook/event-store';
import { LIMITS, Refusal, type Warning } from '@scorebook/refusal';

const UNDO_MINUTES = 15;

export const undoNeedsAdminFrom = (finishedAt: string): string =>
  new Date(Date.parse(finishedAt) + UNDO_MINUTES * 60_000).toISOString();

/** A marker may take back a slip; reopening a settled result is an admin's act, with a reason. */
export function checkUndoAllowed(
  unit: UnitOfWork,
  finishedAt: string | null,
  reason: string | undefined,
): void {
  if (!finishedAt || Date.parse(unit.now) < Date.parse(undoNeedsAdminFrom(finishedAt))) return;
  const action = `An undo ${UNDO_MINUTES} minutes or more after the finish`;
  requireRole(unit.author, 'admin', action);
  if (reason === undefined)
    throw Refusal.malformed({ field: 'reason', message: `${action} needs a reason.` });
}

/** The reason for an import that may replace what is recorded; nothing for one that may not. */
export function reasonToReplace(
  unit: UnitOfWork,
  { replace, reason }: { replace?: boolean; reason?: string },
): string | undefined {
  if (!replace) return undefined;
  requireRole(unit.author, 'admin', 'Replacing an import');
  if (reason === undefined)
    throw Refusal.malformed({
      field: 'reason',
      message: 'replace needs a reason, which is kept in the log.',
    });
  return reason;
}

/**
 * What a reader passed over with a warning, such as a title or a fixture, may hold a name that was erased earlier.
 * The receipt then keeps no digest of the file, against which that name could be guessed.
 */
export async function guardErasedNames(
  unit: UnitOfWork,
  { commandId }: { commandId?: string },
  { warnings }: { warnings: readonly Warning[] },
): Promise<void> {
  if (commandId === undefined || warnings.length === 0) return;
  const { rows } = await unit.sql.query("SELECT FROM log.events WHERE type = 'PlayerErased' LIMIT 1");
  if (rows.length > 0) unit.mentionsErasedName = true;
}

/** Every command replays its stream, so a stream may not grow without end. */
export function checkRoomIn(
  { version }: Stream,
  noun: string,
  most: number = LIMITS.eventsInFrameOrGame,
): void {
  if (version < most) return;
  const limit = most.toLocaleString('en');
  throw Refusal.tooLarge(
    `A ${noun} holds at most ${limit} events, and this one is full. It can still be voided.`,
  );
}
