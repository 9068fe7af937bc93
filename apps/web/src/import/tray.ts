import { signal } from '@preact/signals';
import { v4 as newId } from 'uuid';
import { key } from '../session/key';
import { type Attempt, type Reading, type Verdict, readingIn, verdictOn } from './attempt';
import { firstLookAt } from './first-look';
import { rememberLayout } from './layouts';

/** A file that was dropped, and what has come of it. */
export interface Dropped {
  id: string;
  attempt: Attempt;
  /** The latest; while `isSending`, it is an earlier attempt's. */
  verdict?: Verdict;
  isSending: boolean;
  reading?: Reading;
  /** It was refused at first. It keeps its place at the top once it is mended. */
  wasRefused?: boolean;
}

/** Kept outside the page, so that it is still there after Back. The latest drop comes first. */
export const tray = signal<Dropped[]>([]);

key.subscribe(() => (tray.value = []));

export function standingOf({ attempt, verdict, isSending }: Dropped) {
  const { imported, problem } = verdict ?? {};
  if (isSending) return 'sending';
  if (!imported) return problem ? 'refused' : 'unanswered';
  if ('game' in imported) return imported.duplicate ? 'known' : imported.replaced ? 'replaced' : 'imported';
  if (imported.imported + imported.replaced === 0) return 'known';
  return attempt.options.dryRun ? 'ready' : 'imported';
}

let previous: Promise<unknown> = Promise.resolve();

/** One file at a time and in order, so that a new player is pointed out in the first file that names them. */
const inTurn = (work: () => Promise<void>) => void (previous = previous.then(work).catch(console.error));

const isLatest = (id: string, attempt: Attempt) =>
  tray.peek().some((each) => each.id === id && each.attempt === attempt);

function change(id: string, changes: (dropped: Dropped) => Partial<Dropped>): void {
  tray.value = tray.peek().map((each) => (each.id === id ? { ...each, ...changes(each) } : each));
}

const settle = (id: string, attempt: Attempt, verdict: Verdict) =>
  change(id, ({ reading, wasRefused }) => ({
    attempt,
    verdict,
    isSending: false,
    reading: readingIn(verdict) ?? reading,
    wasRefused: wasRefused ?? !verdict.imported,
  }));

export function drop(files: File[]): void {
  const fresh = files
    .toSorted((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }))
    .map((file): Dropped => ({ id: newId(), attempt: { kind: 'game', file, options: {} }, isSending: true }));
  tray.value = [...fresh, ...tray.peek()];
  for (const { id, attempt: first } of fresh)
    inTurn(async () => {
      if (!isLatest(id, first)) return;
      const { attempt, verdict } = await firstLookAt(first.file);
      settle(id, attempt, verdict);
    });
}

function sendAs({ id, attempt: earlier, reading }: Dropped, attempt: Attempt): void {
  change(id, () => ({
    attempt,
    isSending: true,
    ...(attempt.kind !== earlier.kind && { reading: undefined, verdict: undefined }),
  }));
  inTurn(async () => {
    if (!isLatest(id, attempt)) return;
    const verdict = await verdictOn(attempt);
    if (verdict.imported && !attempt.options.dryRun && reading) rememberLayout(attempt, reading);
    if (isLatest(id, attempt)) settle(id, attempt, verdict);
  });
}

/** Sends it with other options. A game file is then imported, and a sheet gets another dry run. */
export function retry(dropped: Dropped, changes: Attempt['options'], kind = dropped.attempt.kind): void {
  const { file, options } = dropped.attempt;
  const run =
    kind === 'game' ? { commandId: newId(), dryRun: undefined } : { commandId: undefined, dryRun: true };
  sendAs(dropped, {
    kind,
    file,
    options: { ...options, replace: undefined, reason: undefined, ...changes, ...run },
  });
}

/** Imports it for real. With a reason, it replaces what it disagrees with. */
export function record(dropped: Dropped, reason?: string): void {
  const { attempt } = dropped;
  const options = {
    ...attempt.options,
    dryRun: undefined,
    commandId: newId(),
    ...(reason && { replace: true, reason }),
  };
  sendAs(dropped, { ...attempt, options });
}

export const askOnceMore = (dropped: Dropped) => sendAs(dropped, { ...dropped.attempt });
