import { requireRole } from '@scorebook/access';
import type { Command, Stream, UnitOfWork } from '@scorebook/event-store';
import { LIMITS, Refusal } from '@scorebook/refusal';

const UNDO_MINUTES = 15;

export const undoNeedsAdminFrom = (finishedAt: string): string =>
  new Date(Date.parse(finishedAt) + UNDO_MINUTES * 60_000).toISOString();

/** To overrule the record is an admin's act, with a reason. */
function authorizeOverruling({ author, reason }: Command & { reason?: string }, action: string): void {
  requireRole(author, 'admin', action);
  if (reason === undefined)
    throw Refusal.malformed({ field: 'reason', message: `${action} needs a reason.` });
}

/** A marker may take back a slip, but not reopen a settled result. */
export function authorizeUndo(command: Command, { now }: UnitOfWork, finishedAt: string | null): void {
  if (finishedAt && now >= undoNeedsAdminFrom(finishedAt))
    authorizeOverruling(command, `An undo ${UNDO_MINUTES} minutes or more after the finish`);
}

export function authorizeReplace(command: Command & { replace?: boolean }): void {
  if (command.replace) authorizeOverruling(command, 'Replacing what is recorded');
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
