import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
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

type Read = { file: string; prepared: Prepared } | Refused;

/** Imports the files in order, and gives their outcomes a group at a time. A refusal affects its own file alone. */
export async function* importFiles(
  dispatcher: Dispatcher,
  files: string[],
  flags: ImportFlags,
): AsyncGenerator<Outcome[]> {
  const groups = readInGroups(dispatcher, files, flags);
  for (let group = await groups.next(); !group.done;) {
    // The next group is read while the database writes this one.
    const [outcomes, next] = await Promise.all([record(dispatcher, group.value, flags), groups.next()]);
    yield outcomes;
    group = next;
  }
}

async function* readInGroups(
  dispatcher: Dispatcher,
  files: string[],
  flags: ImportFlags,
): AsyncGenerator<Read[], void> {
  const group: Read[] = [];
  for (const file of files) {
    // Reading never waits, so it has to make way for the writer.
    await nextTurn();
    const read = await prepare(dispatcher, file, flags).catch(refusalOf(file));
    const isSheet = 'prepared' in read && read.prepared.work.alone;
    const size = group.push(read);
    if (flags.dryRun ? size === FILES_IN_REHEARSAL : size === FILES_IN_GROUP || isSheet)
      yield group.splice(0);
  }
  if (group.length > 0) yield group;
}

async function record(dispatcher: Dispatcher, group: Read[], { dryRun }: ImportFlags): Promise<Outcome[]> {
  const ready = group.flatMap((each) => ('prepared' in each ? each.prepared : []));
  const submit = dryRun ? await rehearse(dispatcher, ready) : dispatcher.submit.bind(dispatcher);
  return Promise.all(
    group.map(async (each) => {
      if ('error' in each) return each;
      const answered = submit<Answer>(each.prepared);
      return answered.then((answer) => Object.assign({ file: each.file }, answer), refusalOf(each.file));
    }),
  );
}

/** Most files are sound game files, so only one that is not is looked at again. */
async function prepare(dispatcher: Dispatcher, file: string, flags: ImportFlags): Promise<Read> {
  const { date: playedOn, number, dateOrder, replace, reason, dryRun } = flags;
  const body = { fileName: path.basename(file), content: contentOf(file), replace, reason, dryRun };
  try {
    return {
      file,
      prepared: await dispatcher.prepare(ImportGameFile, { ...body, playedOn, number }, COMMAND_LINE),
    };
  } catch (error) {
    if (!(await isResultSheet(body.content))) throw error;
    return {
      file,
      prepared: await dispatcher.prepare(ImportResultSheet, { ...body, dateOrder }, COMMAND_LINE),
    };
  }
}

function refusalOf(file: string) {
  return (error: unknown): Refused => {
    if (error instanceof Refusal) return { file, error: error.asProblem() };
    throw error;
  };
}
