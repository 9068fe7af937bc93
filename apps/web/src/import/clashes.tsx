import type { Problem, Schemas } from '../api/types';
import { Scoresheet } from '../bowling/scoresheet';
import { Field } from '../widgets/field';
import { Form } from '../widgets/form';
import { StatusBadge } from '../widgets/status-badge';
import { capitalised } from '../widgets/wording';
import { clashesIn } from './attempt';
import { Comparison } from './comparison';
import { Remarks } from './remarks';
import { OfferToReplace } from './replacing';
import { type Dropped, leaveOutClashes, retry } from './tray';
import { pageOfPlay, playIn } from './wording';

export function GameClash({ dropped, clash }: { dropped: Dropped; clash: Schemas['GameClashView'] }) {
  const { recorded, file } = clash;
  const { playedOn, number, lane } = recorded;
  const warnings = dropped.reply?.imported?.warnings;
  const sharesPlayers = file.players.some(({ id }) => recorded.players.some((player) => player.id === id));
  return (
    <>
      {warnings ? (
        <Remarks remarks={warnings} look="notice" />
      ) : (
        <p class="notice bad">
          {capitalised(playIn({ playedOn, number, lane }))} is already recorded, with{' '}
          {sharesPlayers
            ? 'other players or scores.'
            : 'none of these players. Was this one on another lane?'}
        </p>
      )}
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
          <OfferToReplace dropped={dropped} />
        </div>
      </div>
    </>
  );
}

export function SheetClashes({ dropped, problem }: { dropped: Dropped; problem: Problem }) {
  const { errors = [], moreErrors } = problem;
  const clashes = clashesIn({ problem });
  return (
    <>
      <p class="notice bad">
        The sheet disagrees with what is recorded, so nothing is imported yet.
        {dropped.attempt.kind === 'scores' && ' If these are other games, give their lane above.'}
      </p>
      {clashes.length > 0 && (
        <Comparison
          label="Disagreements"
          headings={['Recorded', 'In the sheet']}
          rows={clashes.map((clash) => ({
            ...clash,
            play: pageOfPlay(clash) && <a href={pageOfPlay(clash)}>{capitalised(playIn(clash))}</a>,
          }))}
        />
      )}
      {moreErrors && <p class="hint">And {moreErrors} more.</p>}
      <Remarks remarks={errors.filter((fault) => !clashes.includes(fault))} look="notice bad" />
      {/* A league's card without one of its lines would be another result. */}
      {dropped.attempt.kind !== 'league' && (
        <div class="row">
          <button class="button primary" onClick={() => leaveOutClashes(dropped)}>
            Go on without these lines
          </button>
        </div>
      )}
      <OfferToReplace dropped={dropped} />
    </>
  );
}
