import { messageOf } from '../api/failures';
import { Card } from '../widgets/card';
import { Select } from '../widgets/field';
import { KINDS, type Kind, clashesIn } from './attempt';
import { ChooseAgain } from './choose-again';
import { GameClash, SheetClashes } from './clashes';
import { ColumnRoles } from './column-roles';
import { FileDoubts } from './doubts';
import { ImportedFile } from './imported-file';
import { MendForm } from './mend-form';
import { SheetOptions } from './sheet-options';
import { type Dropped, askOnceMore, retry, standingOf } from './tray';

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

export function FileCard({ dropped }: { dropped: Dropped }) {
  const { attempt, verdict, reading, isSending } = dropped;
  const { kind, file, options } = attempt;
  const [tone, standing] = BADGES[standingOf(dropped)];
  const isOpen =
    kind === 'game'
      ? verdict?.problem && !verdict.problem.clash && !verdict.problem.doubts
      : (options.dryRun ?? verdict?.problem);
  return (
    <Card title={file.name} aside={<span class={`badge ${tone ?? ''}`}>{standing}</span>}>
      {isOpen && (
        <div class="fields how-read">
          <Select
            label="Read it as"
            value={kind}
            onChange={({ currentTarget }) =>
              retry(dropped, { columns: undefined }, { kind: currentTarget.value as Kind })
            }
          >
            {Object.entries(KINDS).map(([each, name]) => (
              <option key={each} value={each}>
                {name}
              </option>
            ))}
          </Select>
          {kind !== 'game' && <SheetOptions dropped={dropped} />}
        </div>
      )}
      {isOpen && reading && kind !== 'game' && (
        <ColumnRoles dropped={dropped} kind={kind} reading={reading} />
      )}
      {verdict && (
        <fieldset class="stack verdict-on-file" disabled={isSending} aria-busy={isSending}>
          <Outcome dropped={dropped} />
        </fieldset>
      )}
    </Card>
  );
}

function Outcome({ dropped }: { dropped: Dropped }) {
  const { imported, problem, failure, isStale } = dropped.verdict ?? {};
  if (imported) return <ImportedFile dropped={dropped} imported={imported} />;
  if (problem?.clash) return <GameClash dropped={dropped} clash={problem.clash} />;
  if (problem?.doubts) return <FileDoubts dropped={dropped} doubts={problem.doubts} />;
  if (problem && clashesIn({ problem }).length > 0)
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
