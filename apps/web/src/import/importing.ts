import { upload } from '../api/commands';
import { Refused } from '../api/failures';
import type { Schemas } from '../api/types';

export type Kind = 'game' | 'sheet';

export const KINDS: Record<Kind, string> = { game: 'bowling game file', sheet: 'snooker result sheet' };

export const otherThan = (kind: Kind): Kind => (kind === 'game' ? 'sheet' : 'game');

export type Options = Pick<Schemas['ImportGameFile'], 'playedOn' | 'number' | 'replace' | 'reason'> &
  Pick<Schemas['ImportResultSheet'], 'dateOrder'>;

export interface Attempt {
  kind: Kind;
  file: File;
  options: Options;
}

export type Imported = Schemas['GameImportView'] | Schemas['SheetImportView'];

let previous: Promise<unknown> = Promise.resolve();

/** One file at a time and in order, so that a new player is pointed out in the first file that names them. */
export function importFile(attempt: Attempt): Promise<Imported> {
  const imported = previous.then(() => importAsEitherKind(attempt));
  previous = imported.catch(() => undefined);
  return imported;
}

/** A sound file of the other kind is taken too. One that is neither gets the faults of the kind chosen. */
async function importAsEitherKind(attempt: Attempt): Promise<Imported> {
  try {
    return await importAsItsKind(attempt);
  } catch (failure) {
    if (!isUnreadable(failure)) throw failure;
    return importAsItsKind({ ...attempt, kind: otherThan(attempt.kind) }).catch((second: unknown) => {
      throw isUnreadable(second) ? failure : second;
    });
  }
}

const isUnreadable = (failure: unknown) =>
  failure instanceof Refused && ['invalid-file', 'limit-exceeded'].includes(failure.problem.code);

function importAsItsKind({
  kind,
  file,
  options: { playedOn, number, dateOrder, ...both },
}: Attempt): Promise<Imported> {
  return kind === 'game'
    ? upload('ImportGameFile', file, { ...both, playedOn, number })
    : upload('ImportResultSheet', file, { ...both, dateOrder });
}
