import { isOutage } from '@scorebook/database';
import { Refusal } from '@scorebook/refusal';
import { SetupError } from '@scorebook/settings';
import { tell } from './output/print';
import { FAILED, WRONG_USAGE } from './usage';

/** Says what went wrong, in one message wherever the cause is known, and sets the exit status. */
export function reportFailure(error: unknown): void {
  tell(explanationOf(error));
  process.exitCode = error instanceof Refusal && error.status === 400 ? WRONG_USAGE : FAILED;
}

function explanationOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof Refusal || error instanceof SetupError) return error.message;
  if (isOutage(error)) return `The database cannot be used: ${error.message}.`;
  return 'syscall' in error ? error.message : (error.stack ?? error.message);
}
