import { messageOf } from '../api/failures';
import type { Competition } from '../competitions/competition';
import { Card } from '../widgets/card';
import { clashesIn } from './attempt';
import { ChooseAgain } from './choose-again';
import { GameClash, SheetClashes } from './clashes';
import { FileDoubts } from './doubts';
import { HowRead } from './how-read';
import { ImportedFile } from './imported-file';
import { MendForm } from './mend-form';
import { type Dropped, askOnceMore, standingOf } from './tray';

const BADGES = {
  sending: ['', 'Sending…'],
  ready: ['', 'Not yet imported'],
  replacing: ['', 'Not yet replaced'],
  imported: ['good', 'Imported'],
  replaced: ['good', 'Replaced'],
  known: ['good', 'Already recorded'],
  refused: ['bad', 'Not imported'],
  unanswered: ['bad', 'No answer'],
};

export function FileCard({ dropped, league }: { dropped: Dropped; league?: Competition }) {
  const { attempt, reply, isSending } = dropped;
  const { kind, file, options } = attempt;
  const [tone, standing] = BADGES[standingOf(dropped)];
  const isOpen =
    kind === 'game'
      ? reply?.problem && !reply.problem.clash && !reply.problem.doubts
      : (options.dryRun ?? reply?.problem);
  return (
    <Card title={file.name} aside={<span class={`badge ${tone ?? ''}`}>{standing}</span>}>
      {isOpen && <HowRead dropped={dropped} league={league} />}
      {reply && (
        <fieldset class="stack reply-to-file" disabled={isSending} aria-busy={isSending}>
          <Outcome dropped={dropped} league={league} />
        </fieldset>
      )}
    </Card>
  );
}

function Outcome({ dropped, league }: { dropped: Dropped; league?: Competition }) {
  const { imported, problem, failure, isStale } = dropped.reply ?? {};
  if (imported) return <ImportedFile dropped={dropped} imported={imported} league={league} />;
  if (problem?.clash) return <GameClash dropped={dropped} clash={problem.clash} />;
  if (problem?.doubts) return <FileDoubts dropped={dropped} doubts={problem.doubts} />;
  if (problem?.code === 'already-exists' && (league ?? clashesIn({ problem }).length > 0))
    return <SheetClashes dropped={dropped} problem={problem} />;
  if (problem) return <MendForm dropped={dropped} problem={problem} />;
  if (isStale)
    return (
      <>
        <p class="notice bad" role="alert">
          The file has changed; choose it again.
        </p>
        <ChooseAgain dropped={dropped} />
      </>
    );
  return (
    <p class="notice bad">
      {messageOf(failure)} {!dropped.attempt.options.dryRun && 'The file may have been recorded.'}{' '}
      <button class="link" onClick={() => askOnceMore(dropped)}>
        Ask again
      </button>
    </p>
  );
}
