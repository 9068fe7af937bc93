import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { GameImportView } from '@scorebook/bowling';
import type { LeagueSheetView } from '@scorebook/competitions';
import { Batches, EventStore, type Submission } from '@scorebook/event-store';
import type { SheetImportView } from '@scorebook/imports';
import { Refusal, ifRefusal } from '@scorebook/refusal';
import type { RecordBook } from '../record-book';
import { contentOf } from './files';
import { type FileKind, type ImportFlags, prepareImport } from './kinds';

/** This many game files share a commit. */
const FILES_IN_GROUP = 200;
/** This many files of a dry run see each other. It holds the writer's lock meanwhile. */
const FILES_IN_DRY_RUN = 1_000;

type Answer = GameImportView | SheetImportView | LeagueSheetView;
type Refused = { file: string; error: ReturnType<Refusal['asProblem']> };
export type Outcome = ({ file: string; kind: FileKind } & Answer) | Refused;

type Read = { file: string; kind: FileKind; prepared: Submission } | Refused;

const isSheet = (read: Read): boolean => 'prepared' in read && read.kind !== 'game';

/** Imports the files in order, and gives their outcomes a group at a time. A refusal affects its own file alone. */
export async function* importFiles(
  book: RecordBook,
  files: string[],
  flags: ImportFlags,
): AsyncGenerator<Outcome[]> {
  const groups = readInGroups(book, files, flags);
  for (let group = await groups.next(); !group.done;) {
    // The next group is read while the database writes this one, but two sheets may be too much to hold at once.
    const ahead = group.value.some(isSheet) ? undefined : groups.next();
    const [outcomes, next] = await Promise.all([record(book, group.value.splice(0), flags), ahead]);
    yield outcomes;
    group = next ?? (await groups.next());
  }
}

async function* readInGroups(
  book: RecordBook,
  files: string[],
  flags: ImportFlags,
): AsyncGenerator<Read[], void> {
  const group: Read[] = [];
  for (const file of files) {
    // Reading never waits, so it has to make way for the writer.
    await nextTurn();
    const size = await prepare(book, file, flags)
      .catch(refusalOf(file))
      .then((read) => group.push(read));
    if (flags.dryRun ? size === FILES_IN_DRY_RUN : size === FILES_IN_GROUP || group.some(isSheet))
      yield group.splice(0);
  }
  if (group.length > 0) yield group;
}

async function record(book: RecordBook, group: Read[], { dryRun }: ImportFlags): Promise<Outcome[]> {
  const ready = group.flatMap((each) => ('prepared' in each ? each.prepared : []));
  const answers = dryRun
    ? await book.get(Batches).dryRun<Answer>(ready)
    : await Promise.all(ready.map((each) => book.get(EventStore).commit<Answer>(each).catch(ifRefusal)));
  let next = 0;
  return group.map((each) => {
    if ('error' in each) return each;
    const answer = answers[next++] as Answer | Refusal;
    return answer instanceof Refusal
      ? refusalOf(each.file)(answer)
      : Object.assign({ file: each.file, kind: each.kind }, answer);
  });
}

async function prepare(book: RecordBook, file: string, flags: ImportFlags): Promise<Read> {
  const sent = { fileName: path.basename(file), content: contentOf(file) };
  return { file, ...(await prepareImport(book.get(EventStore), sent, flags)) };
}

function refusalOf(file: string) {
  return (error: unknown): Refused => ({ file, error: ifRefusal(error).asProblem() });
}
