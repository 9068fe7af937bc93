import { upload } from '../api/commands';
import { Refused, ServerFault, Unanswered } from '../api/failures';
import type { Problem, Schemas } from '../api/types';
import { counted } from '../widgets/wording';

export const KINDS = {
  game: 'One game of bowling, roll by roll',
  scores: 'A sheet of bowling scores',
  results: 'A sheet of snooker results',
};

/** A league sheet is one that was dropped on a competition's page. */
export type Kind = keyof typeof KINDS | 'league';
export type SheetKind = Exclude<Kind, 'game'>;

/** What an import of a kind counts. */
export const countedIn = (kind: string, count: number) =>
  kind === 'results'
    ? counted(count, 'match', 'matches')
    : counted(count, kind === 'league' ? 'fixture' : 'game');

export type Options = Partial<
  Omit<
    Schemas['ImportGameFile'] &
      Schemas['ImportScoreSheet'] &
      Schemas['ImportResultSheet'] &
      Schemas['ImportLeagueSheet'],
    'fileName' | 'content'
  >
>;

/** Of a doubt, or of a correction or void that replacing may take back. */
export type Code = NonNullable<Options['accept']>[number];

export type Place = Pick<Schemas['BadLineView'], 'line' | 'sheet'>;

/** One way to send a file. */
export interface Attempt {
  kind: Kind;
  file: File;
  options: Options;
  /** Lines that disagree with the record, and wait for an admin while the rest goes in. */
  leftOut?: Place[];
}

export type Imported = Schemas['GameImportView'] | Schemas['SheetImportView'] | Schemas['LeagueSheetView'];

/** `failure` is for a file that got no reply, and so may or may not be recorded. */
export interface Reply {
  imported?: Imported;
  problem?: Problem;
  failure?: unknown;
  /** It was saved again or moved since it was chosen, so the browser will not send it. */
  isStale?: boolean;
}

/** How a sheet's columns were read. */
export type Reading = Required<Pick<Problem, 'columns' | 'preview'>>;

export function readingIn({ imported, problem }: Reply): Reading | undefined {
  const { columns, preview } = (imported && 'columns' in imported ? imported : problem) ?? {};
  return columns && preview && { columns, preview };
}

/** The rows of a sheet that disagree with the record. */
export const clashesIn = ({ problem }: Reply = {}) =>
  problem?.errors?.filter(({ before }) => before !== undefined) ?? [];

const isStale = (file: File) =>
  file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => false,
      () => true,
    );

const MOST_TRIES = 3;
const PAUSE_MS = 1_000;

/** A lost answer is asked for again. The attempt's commandId makes that harmless, and gets the first answer. */
async function replyTo(attempt: Attempt): Promise<Reply> {
  if (await isStale(attempt.file)) return { isStale: true };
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

export interface Look {
  attempt: Attempt;
  reply: Reply;
}

export const look = async (attempt: Attempt): Promise<Look> => ({
  attempt,
  reply: await replyTo(attempt),
});

function sendAsItsKind({ kind, file, options, leftOut }: Attempt): Promise<Imported> {
  const {
    playedOn,
    number,
    lane,
    unfinished,
    columns,
    dateOrder,
    player,
    scores,
    competitionId,
    shape,
    where,
    ...shared
  } = options;
  if (leftOut) shared.mends = [...(shared.mends ?? []), ...leftOut.map((place) => ({ ...place, text: '' }))];
  switch (kind) {
    case 'game':
      return upload('ImportGameFile', file, { ...shared, playedOn, number, lane, unfinished });
    case 'scores':
      return upload('ImportScoreSheet', file, { ...shared, columns, dateOrder, player, lane, unfinished });
    case 'results':
      return upload('ImportResultSheet', file, { ...shared, columns, dateOrder, scores });
    case 'league':
      return upload('ImportLeagueSheet', file, {
        ...shared,
        competitionId,
        shape,
        where,
        columns,
        dateOrder,
        scores,
      });
  }
}
