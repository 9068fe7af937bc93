import { useRef, useState } from 'preact/hooks';
import { clubTime } from '../api/club-clock';
import { send } from '../api/commands';
import { Refused } from '../api/failures';
import { post } from '../api/post';
import { get } from '../api/queries';
import type { Problem, Schemas } from '../api/types';
import { PAGES } from '../audit/told-event';
import { useAnswer } from '../live/use-answer';
import { isAdmin, keyName } from '../session/caller';
import { Card } from '../widgets/card';
import { Dialog } from '../widgets/dialog';
import { Form } from '../widgets/form';
import { Loaded } from '../widgets/loaded';
import { Paged } from '../widgets/paged';
import { ReasonField } from '../widgets/reason-field';
import { counted, day, moment } from '../widgets/wording';
import { countedIn } from './attempt';
import { forget, tray } from './tray';

type Import = Schemas['ImportView'];

const DAY_MS = 24 * 60 * 60_000;
const MOST_LISTED = 10;

const mayUndo = ({ recordedBy, recordedAt }: Import) =>
  isAdmin() || (recordedBy === keyName() && clubTime() - Date.parse(recordedAt) < DAY_MS);

/** No file's name is kept, so an import is known by what it wrote. */
function nameOf({ kind, imported, replaced, from, to }: Import): string {
  const days = from && to ? ` of ${day(from)}${to === from ? '' : ` to ${day(to)}`}` : '';
  if (kind === 'league' && imported + replaced === 0) return "A league's teams";
  return `${countedIn(kind, imported + replaced)}${days}${replaced > 0 ? `, ${replaced} replaced` : ''}`;
}

export function PastImports() {
  const [chosen, choose] = useState<Import>();
  return (
    <Card title="Past imports">
      <Paged
        name={['imports']}
        load={(cursor) => get('/v1/imports', { query: { cursor, limit: MOST_LISTED } })}
        follows={['result']}
        empty="Nothing has been imported yet."
      >
        {(imports) => (
          <ul class="entries past-imports">
            {imports.map((each) => (
              <li key={each.id} aria-label={nameOf(each)}>
                <span>
                  {nameOf(each)}{' '}
                  <small>
                    {each.recordedBy} · {moment(each.recordedAt)}
                  </small>
                </span>
                {each.status === 'undone' ? (
                  <span class="hint">Taken back</span>
                ) : (
                  mayUndo(each) && (
                    <button class="button" aria-haspopup="dialog" onClick={() => choose(each)}>
                      Take back…
                    </button>
                  )
                )}
              </li>
            ))}
          </ul>
        )}
      </Paged>
      {chosen && (
        <Dialog title={`Take back: ${nameOf(chosen)}`} onClosed={() => choose(undefined)}>
          {(close) => <TakeBack importId={chosen.id} kind={chosen.kind} onDone={close} />}
        </Dialog>
      )}
    </Card>
  );
}

function TakeBack({ importId, kind, onDone }: { importId: string; kind: string; onDone: () => void }) {
  const [openedAt] = useState(Date.now);
  const asked = useAnswer(
    ['taking back', importId, openedAt],
    () => post('UndoImport', { importId, reason: 'A preview', dryRun: true }, 180_000),
    [],
  );
  // It is kept, since after a lost answer a dry run may find the import undone by this very form.
  const preview = useRef(asked);
  if (!preview.current.answer) preview.current = asked;
  const { failure } = preview.current;
  if (failure instanceof Refused && failure.problem.code === 'import-changed')
    return <Changed {...failure.problem} />;

  async function takeBack(reason: string) {
    await send('UndoImport', { importId, reason });
    forget(tray.peek().filter(({ reply }) => reply?.imported?.importId === importId));
  }
  return (
    <Loaded asked={preview.current}>
      {({ voided, restored, removedPlayers }) => (
        <Form
          action="Take it back"
          danger
          onSubmit={(entered) => takeBack(entered.text('reason'))}
          onDone={onDone}
          refusals={{ 'import-changed': (problem) => <Changed {...problem} /> }}
        >
          <ul class="remarks" aria-label="What will go">
            {kind === 'league' && (
              <li>
                The teams and fixtures that it made will go, and those that it changed will be as before.
              </li>
            )}
            {voided > 0 && <li>{counted(voided, 'result')} that it brought will be void.</li>}
            {restored > 0 && <li>{counted(restored, 'result')} that it changed will be as before.</li>}
            {removedPlayers.length > 0 && (
              <li>
                {counted(removedPlayers.length, 'player')} will be removed: {removedPlayers.join(', ')}.
              </li>
            )}
          </ul>
          <p class="hint">The same file, or a mended one, can then be imported afresh.</p>
          <ReasonField />
        </Form>
      )}
    </Loaded>
  );
}

const Changed = ({ errors = [], moreErrors = 0 }: Problem) => (
  <div class="stack">
    <p>
      It cannot be taken back, since {counted(errors.length + moreErrors, 'thing')} in it{' '}
      {errors.length === 1 ? 'has' : 'have'} been corrected, put in a fixture or imported over. Take any later
      import back first; otherwise void or correct the play itself.
    </p>
    <div class="row">
      {errors.slice(0, MOST_LISTED).map(({ id = '', kind = '' }) => (
        <a key={id} href={PAGES[kind] ? `/${PAGES[kind]}/${id}` : `/audit?contest=${id}`}>
          Open the {kind}
        </a>
      ))}
    </div>
  </div>
);
