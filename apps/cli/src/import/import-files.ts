import path from 'node:path';
import { COMMAND_LINE } from '@scorebook/access';
import { type GameImportView, ImportGameFile } from '@scorebook/bowling';
import type { Dispatcher, Prepared } from '@scorebook/event-store';
import { Refusal } from '@scorebook/refusal';
import { ImportResultSheet, type SheetImportView, isResultSheet } from '@scorebook/snooker';
import { contentOf } from './files';
import { rehearse } from './rehearsal';

/** This many game files share a commit. */
const FILES_IN_GROUP = 200;
/** This many files of a dry run see each other. It holds the writer's lock meanwhile. */
const FILES_IN_REHEARSAL = 1_000;

export interface ImportFlags {
  date?: string;
  number?: number;
  dateOrder?: string;
  replace?: boolean;
  reason?: string;
  dryRun?: boolean;
}

type Answer = GameImportView | SheetImportView;
type Refused = { file: string; error: ReturnType<Refusal['asProblem']> };
export type Outcome = ({ file: string } & Answer) | Refused;

/** Imports the files in order, and gives their outcomes a group at a time. A refusal affects its own file alone. */
export async function* importFiles(
  dispatcher: Dispatcher,
  files: string[],
  flags: ImportFlags,
): AsyncGenerator<Outcome[]> {
  let group: ({ file: string; prepared: Prepared } | Refused)[] = [];
  for (const [index, file] of files.entries()) {
    const read = await prepare(dispatcher, file, flags).catch(refusalOf(file));
    const isSheet = 'prepared' in read && read.prepared.work.alone;
    const size = group.push(read);
    const isFull = flags.dryRun ? size === FILES_IN_REHEARSAL : size === FILES_IN_GROUP || isSheet;
    if (!isFull && index < files.length - 1) continue;
    const ready = group.flatMap((each) => ('prepared' in each ? each.prepared : []));
    const submit = flags.dryRun ? await rehearse(dispatcher, ready) : dispatcher.submit.bind(dispatcher);
    yield await Promise.all(
      group.map(async (each) => {
        if ('error' in each) return each;
        const answered = submit<Answer>(each.prepared);
        return answered.then((answer) => Object.assign({ file: each.file }, answer), refusalOf(each.file));
      }),
    );
    group = [];
  }
}

async function prepare(dispatcher: Dispatcher, file: string, flags: ImportFlags) {
  const { date: playedOn, number, dateOrder, replace, reason, dryRun } = flags;
  const body = { fileName: path.basename(file), content: contentOf(file), replace, reason, dryRun };
  const prepared = (await isResultSheet(body.content))
    ? await dispatcher.prepare(ImportResultSheet, { ...body, dateOrder }, COMMAND_LINE)
    : await dispatcher.prepare(ImportGameFile, { ...body, playedOn, number }, COMMAND_LINE);
  return { file, prepared };
}

function refusalOf(file: string) {
  return (error: unknown): Refused => {
    if (error instanceof Refusal) return { file, error: error.asProblem() };
    throw error;
  };
}
