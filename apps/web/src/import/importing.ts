import { upload } from '../api/commands';
import type { Schemas } from '../api/types';

export type Kind = 'game' | 'sheet';

export const KINDS: Record<Kind, string> = { game: 'bowling game file', sheet: 'snooker result sheet' };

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
export function importFile({
  kind,
  file,
  options: { playedOn, number, dateOrder, ...both },
}: Attempt): Promise<Imported> {
  const imported = previous.then<Imported>(() =>
    kind === 'game'
      ? upload('ImportGameFile', file, { ...both, playedOn, number })
      : upload('ImportResultSheet', file, { ...both, dateOrder }),
  );
  previous = imported.catch(() => undefined);
  return imported;
}
