import { idIn, plainly } from '../api/plain-words';
import { get } from '../api/queries';
import type { Problem, Schemas } from '../api/types';
import { Scoresheet } from '../bowling/scoresheet';
import { useAnswer } from '../live/use-answer';
import { isAdmin } from '../session/caller';
import { titleOf } from '../snooker/sides';
import { Field } from '../widgets/field';
import { Form } from '../widgets/form';
import { Loaded } from '../widgets/loaded';
import { ReasonField } from '../widgets/reason-field';
import { StatusBadge } from '../widgets/status-badge';
import { type Dropped, record, retry } from './tray';

const MOST_COMPARED = 20;

export function ReplaceForm({ dropped }: { dropped: Dropped }) {
  if (!isAdmin()) return <p class="hint">An admin can replace what is recorded with this file.</p>;
  return (
    <Form
      action="Replace what is recorded"
      danger
      onSubmit={(entered) => record(dropped, entered.text('reason'))}
    >
      <ReasonField />
    </Form>
  );
}

export function GameClash({
  dropped,
  clash,
  why,
}: {
  dropped: Dropped;
  clash: Schemas['GameClashView'];
  why: string;
}) {
  const { recorded, file } = clash;
  return (
    <>
      <p class={dropped.verdict?.problem ? 'notice bad' : 'notice'}>{plainly(why)}</p>
      <div class="versions">
        <div class="stack">
          <h3>
            <a href={`/games/${recorded.id}`}>Recorded</a> <StatusBadge status={recorded.status} />
          </h3>
          <Scoresheet game={recorded} />
        </div>
        <div class="stack">
          <h3>In the file</h3>
          <Scoresheet game={file} />
        </div>
      </div>
      <div class="columns even">
        <div class="stack">
          <h3>If it is another game</h3>
          <Form
            action="Import as another game"
            onSubmit={(entered) =>
              retry(dropped, { lane: entered.given('lane'), number: entered.number('number') })
            }
          >
            <div class="fields">
              <Field label="Lane" name="lane" maxLength={20} defaultValue={file.lane ?? ''} />
              <Field
                label="Game number"
                name="number"
                type="number"
                min={0}
                defaultValue={String(file.number ?? '')}
              />
            </div>
          </Form>
        </div>
        <div class="stack">
          <h3>If the file is right</h3>
          <ReplaceForm dropped={dropped} />
        </div>
      </div>
    </>
  );
}

export function SheetClashes({ dropped, problem }: { dropped: Dropped; problem: Problem }) {
  const { errors = [], moreErrors = 0 } = problem;
  const more = errors.length + moreErrors - MOST_COMPARED;
  const isSnooker = dropped.attempt.kind === 'results';
  return (
    <>
      <p class="notice bad">
        The sheet disagrees with what is recorded, so none of it can be imported as it is.
        {!isSnooker && ' If these are other games, give their lane above.'}
      </p>
      <table class="figures" aria-label="Disagreements">
        <thead>
          <tr>
            <th scope="col">Line</th>
            {['Recorded', 'In the sheet'].map((heading) => (
              <th key={heading} scope="col" class="words">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {errors.slice(0, MOST_COMPARED).map(({ line, sheet, message, inFile }, index) => (
            <tr key={index}>
              <th scope="row">
                {sheet} {line}
              </th>
              <td class="words">
                <Recorded id={idIn(message) ?? ''} isSnooker={isSnooker} />
              </td>
              <td class="words">{inFile}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {more > 0 && <p class="hint">And {more} more.</p>}
      <ReplaceForm dropped={dropped} />
    </>
  );
}

function Recorded({ id, isSnooker }: { id: string; isSnooker: boolean }) {
  const asked = useAnswer(['in words', id], () => (isSnooker ? matchInWords(id) : gameInWords(id)), [id]);
  return (
    <Loaded asked={asked}>
      {(words) => <a href={`/${isSnooker ? 'matches' : 'games'}/${id}`}>{words}</a>}
    </Loaded>
  );
}

async function gameInWords(id: string): Promise<string> {
  const { players } = await get('/v1/bowling/games/{id}', { path: { id } });
  return players.map(({ name, total }) => `${name} ${total}`).join(', ');
}

async function matchInWords(id: string): Promise<string> {
  const match = await get('/v1/snooker/matches/{id}', { path: { id } });
  const frames = await Promise.all(
    match.frames.map((id) => get('/v1/snooker/frames/{id}', { path: { id } })),
  );
  const written = frames.map(({ players }) =>
    players.map(({ score, breaks }) => `${score}${breaks.length > 0 ? `(${breaks.join()})` : ''}`).join('-'),
  );
  const count = `${titleOf(match)} ${match.players.map(({ framesWon }) => framesWon).join('-')}`;
  return written.length > 0 ? `${count}: ${written.join('; ')}` : count;
}
