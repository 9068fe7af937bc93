import { signal } from '@preact/signals';
import { v4 as newId } from 'uuid';
import { askAgain } from '../live/answers';
import { key } from '../session/key';
import {
  type Attempt,
  type Code,
  type Imported,
  type Look,
  type Options,
  type Place,
  type Reading,
  type Reply,
  clashesIn,
  look,
  readingIn,
} from './attempt';
import { firstLookAt, firstLookAtLeague } from './first-look';
import { rememberLayout } from './layouts';

/** A file that was dropped, and what has come of it. */
export interface Dropped {
  id: string;
  attempt: Attempt;
  /** The latest; while `isSending`, it is an earlier attempt's. */
  reply?: Reply;
  isSending: boolean;
  reading?: Reading;
  /** It was refused at first. It keeps its place at the top once it is mended. */
  wasRefused?: boolean;
}

/** Kept outside the page, so that it is still there after Back. The latest drop comes first. */
export const tray = signal<Dropped[]>([]);

/** Those of a competition's page, or else of the Import page. */
export const droppedOn = (competitionId?: string) =>
  tray.value.filter(({ attempt }) => attempt.options.competitionId === competitionId);

key.subscribe(() => (tray.value = []));

/** A league sheet's counts leave out rosters and averages, so only importing it tells. */
function bringsNothing(imported: Imported, { dryRun }: Options): boolean {
  if ('game' in imported) return imported.duplicate;
  return 'tabs' in imported ? !dryRun && !imported.importId : imported.imported + imported.replaced === 0;
}

export function standingOf({ attempt: { options }, reply, isSending }: Dropped) {
  const { imported, failure } = reply ?? {};
  if (isSending) return 'sending';
  if (!imported) return failure ? 'unanswered' : 'refused';
  if (bringsNothing(imported, options)) return 'known';
  if (options.dryRun) return options.replace ? 'replacing' : 'ready';
  return imported.replaced === true ? 'replaced' : 'imported';
}

let previous: Promise<unknown> = Promise.resolve();

/** One file at a time and in order, so that a new player is pointed out in the first file that names them. */
const inTurn = (work: () => Promise<void>) => void (previous = previous.then(work).catch(console.error));

const isLatest = (id: string, attempt: Attempt) =>
  tray.peek().some((each) => each.id === id && each.attempt === attempt);

function change(id: string, changes: (dropped: Dropped) => Partial<Dropped>): void {
  tray.value = tray.peek().map((each) => (each.id === id ? { ...each, ...changes(each) } : each));
}

function settle(id: string, { attempt, reply }: Look): void {
  change(id, ({ reading, wasRefused }) => ({
    attempt,
    reply,
    isSending: false,
    reading: readingIn(reply) ?? reading,
    wasRefused: wasRefused ?? !reply.imported,
  }));
  if (!reply.imported?.importId) return;
  void askAgain(['result']);
  // A league's files rest on each other, as cards do on fixtures.
  if (attempt.kind === 'league') previewAgain(attempt.options.competitionId);
}

export function previewAgain(competitionId?: string): void {
  for (const dropped of droppedOn(competitionId))
    if (dropped.attempt.options.dryRun && !dropped.isSending) askOnceMore(dropped);
}

/** With a competition, they are its league sheets. */
export function drop(files: File[], competitionId?: string): void {
  const kind = competitionId ? 'league' : 'game';
  const fresh = files
    .toSorted((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }))
    .map((file): Dropped => ({
      id: newId(),
      attempt: { kind, file, options: { competitionId } },
      isSending: true,
    }));
  tray.value = [...fresh, ...tray.peek()];
  for (const { id, attempt: first } of fresh)
    inTurn(async () => {
      if (isLatest(id, first))
        settle(id, await (competitionId ? firstLookAtLeague(first) : firstLookAt(first.file)));
    });
}

export const forget = (files: Dropped[]) =>
  void (tray.value = tray.peek().filter(({ id }) => !files.some((dropped) => dropped.id === id)));

function sendAs({ id, attempt: earlier, reading }: Dropped, attempt: Attempt): void {
  change(id, () => ({
    attempt,
    isSending: true,
    ...(attempt.kind !== earlier.kind && { reading: undefined, reply: undefined }),
  }));
  inTurn(async () => {
    if (!isLatest(id, attempt)) return;
    const last = await withoutClashes(await look(attempt));
    if (last.reply.imported && !attempt.options.dryRun && reading) rememberLayout(attempt, reading);
    if (isLatest(id, attempt)) settle(id, last);
  });
}

/** Once lines are being left out, what remains of their game or match may clash in its turn. */
async function withoutClashes({ attempt, reply }: Look): Promise<Look> {
  const { leftOut, options } = attempt;
  const more = linesOf(reply).filter(
    ({ line, sheet }) => !leftOut?.some((other) => other.line === line && other.sheet === sheet),
  );
  if (!leftOut || !options.dryRun || more.length === 0) return { attempt, reply };
  return withoutClashes(await look({ ...attempt, leftOut: [...leftOut, ...more] }));
}

/** A row of several games may clash in each. */
const linesOf = (reply?: Reply): Place[] => [
  ...new Map(
    clashesIn(reply).map(({ line = 0, sheet }) => [`${line} ${sheet ?? ''}`, { line, sheet }]),
  ).values(),
];

/** A game file is imported. A sheet, and whatever would replace something, gets a dry run. */
function tryAs(dropped: Dropped, attempt: Attempt): void {
  const isDry = attempt.kind !== 'game' || attempt.options.replace;
  const run = isDry ? { commandId: undefined, dryRun: true } : { commandId: newId(), dryRun: undefined };
  sendAs(dropped, { ...attempt, options: { ...attempt.options, ...run } });
}

/** Reads it another way. What was accepted, left out or to be replaced was so for the old reading, and is dropped. */
export function retry(
  dropped: Dropped,
  changes: Options,
  other: Partial<Pick<Attempt, 'kind' | 'file'>> = {},
): void {
  const { kind, file, options } = dropped.attempt;
  const undecided = { replace: undefined, reason: undefined, accept: undefined };
  tryAs(dropped, { kind, file, ...other, options: { ...options, ...undecided, ...changes } });
}

const accepting = ({ options }: Attempt, codes: Code[]): Options => ({
  ...options,
  accept: [...new Set([...(options.accept ?? []), ...codes])],
});

export const accept = (dropped: Dropped, code: Code) =>
  tryAs(dropped, { ...dropped.attempt, options: accepting(dropped.attempt, [code]) });

export const leaveOutClashes = (dropped: Dropped) =>
  tryAs(dropped, { ...dropped.attempt, leftOut: linesOf(dropped.reply) });

/** `overruled` are the codes of the corrections and voids that are to be taken back too. */
export function previewReplacing(dropped: Dropped, overruled: Code[]): void {
  const { kind, file } = dropped.attempt;
  const options = { ...accepting(dropped.attempt, overruled), replace: true, reason: 'A preview' };
  tryAs(dropped, { kind, file, options });
}

/** Does for real what the dry run showed. Replacing needs a reason. */
export function record(dropped: Dropped, reason?: string): void {
  const { attempt } = dropped;
  sendAs(dropped, {
    ...attempt,
    options: { ...attempt.options, dryRun: undefined, commandId: newId(), reason },
  });
}

export const askOnceMore = (dropped: Dropped) => sendAs(dropped, { ...dropped.attempt });
