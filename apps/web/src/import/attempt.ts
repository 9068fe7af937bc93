import { upload } from '../api/commands';
import { Refused, ServerFault, Unanswered } from '../api/failures';
import type { Problem, Schemas } from '../api/types';

export const KINDS = {
  game: 'One game of bowling, roll by roll',
  scores: 'A sheet of bowling scores',
  results: 'A sheet of snooker results',
};

export type Kind = keyof typeof KINDS;
export type SheetKind = Exclude<Kind, 'game'>;

export type Options = Partial<
  Omit<
    Schemas['ImportGameFile'] & Schemas['ImportScoreSheet'] & Schemas['ImportResultSheet'],
    'fileName' | 'content'
  >
>;

/** One way to send a file. */
export interface Attempt {
  kind: Kind;
  file: File;
  options: Options;
}

export type Imported = Schemas['GameImportView'] | Schemas['SheetImportView'];

/** `failure` is for a file that got no verdict, and so may or may not be recorded. */
export interface Verdict {
  imported?: Imported;
  problem?: Problem;
  failure?: unknown;
}

/** How a sheet's columns were read. */
export type Reading = Required<Pick<Problem, 'columns' | 'preview'>>;

export function readingIn({ imported, problem }: Verdict): Reading | undefined {
  const { columns, preview } = (imported && 'columns' in imported ? imported : problem) ?? {};
  return columns && preview && { columns, preview };
}

const MOST_TRIES = 3;
const PAUSE_MS = 1_000;

/** A lost answer is asked for again. The attempt's commandId makes that harmless, and gets the first answer. */
export async function verdictOn(attempt: Attempt): Promise<Verdict> {
  for (let tries = 1; ; tries++) {
    try {
      return { imported: await sendAsItsKind(attempt) };
    } catch (failure) {
      if (failure instanceof Refused) return { problem: failure.problem };
      const isLost = failure instanceof Unanswered && !(failure instanceof ServerFault);
      if (!isLost || tries === MOST_TRIES) return { failure };
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
}

function sendAsItsKind({ kind, file, options }: Attempt): Promise<Imported> {
  const { playedOn, number, lane, unfinished, columns, dateOrder, player, scores, ...shared } = options;
  switch (kind) {
    case 'game':
      return upload('ImportGameFile', file, { ...shared, playedOn, number, lane, unfinished });
    case 'scores':
      return upload('ImportScoreSheet', file, { ...shared, columns, dateOrder, player, lane, unfinished });
    case 'results':
      return upload('ImportResultSheet', file, { ...shared, columns, dateOrder, scores });
  }
}
