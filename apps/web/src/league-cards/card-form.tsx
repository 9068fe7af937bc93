import type { Result } from '@competitions/scoring/scored';
import { sumOfPairs } from '@competitions/sides';
import type { ComponentChildren, ComponentProps } from 'preact';
import type { Press } from '../api/commands';
import { InDoubt, Refused } from '../api/failures';
import type { Schemas } from '../api/types';
import type { Fixture } from '../competitions/competition';
import { dashed } from '../competitions/fixture-list';
import { sideNamesOf, titleOf } from '../competitions/rounds';
import { type AtFixture, hasRoom, isOpenToPlay } from '../fixtures/fixture';
import { today } from '../session/caller';
import { DraftForm } from '../widgets/draft-form';
import { Field } from '../widgets/field';
import { FormButton } from '../widgets/form-button';
import { moveInGrid } from '../widgets/grid-keys';
import { ReasonField } from '../widgets/reason-field';
import type { Draft, Facts } from '../widgets/use-draft';
import { day } from '../widgets/wording';
import './league-cards.css';

export interface Entering {
  /** The card takes the place of all the fixture's play. */
  replaces: boolean;
  onRecorded: () => void;
}

/** What the drafts of both sports' cards hold. */
interface Heading {
  playedOn: string;
  reason: string;
}

export const headingFor = ({ fixture }: AtFixture): Heading => ({
  playedOn: fixture.date && fixture.date < today() ? fixture.date : today(),
  reason: '',
});

/** A replacement would also undo a change of date. */
export const headingFacts = (fixture: Fixture, replaces: boolean): Facts => ({
  'The fixture': titleOf(fixture),
  ...(replaces && fixture.date && { 'The date': day(fixture.date) }),
});

export const draftNameFor = ({ fixture, replaces }: AtFixture & Entering) =>
  `${replaces ? 'replacement' : 'card'}.${fixture.id}`;

export const pointsOf = ({ earned }: Result) => sumOfPairs(earned.map(({ points }) => points));

export const Cell = (input: ComponentProps<'input'>) => (
  <input class="cell" inputMode="numeric" autocomplete="off" enterKeyHint="next" {...input} />
);

type Particulars = Pick<
  Schemas['RecordSnookerCard'],
  'fixtureId' | 'expectedVersion' | 'playedOn' | 'replace' | 'reason'
>;

interface Props extends AtFixture, Entering {
  draft: Draft<Heading>;
  result: Result;
  /** The number in the fixture of each match or game that will be sent. */
  numbers: number[];
  record: (particulars: Particulars, press: Press) => Promise<unknown>;
  /** Gives each side what was typed for the other. */
  onSwap: () => void;
  /** Beside the date. */
  fields: ComponentChildren;
  hint: string;
  children: ComponentChildren;
}

export function CardForm(props: Props) {
  const { fixture, replaces, draft, numbers, record, onRecorded, onSwap } = props;
  const { playedOn, reason } = draft.value;
  async function submit(_: unknown, press: Press) {
    if (numbers.length === 0) throw new Error('There is no score on the card yet.');
    const particulars = {
      fixtureId: fixture.id,
      expectedVersion: draft.expectedVersion,
      playedOn,
      ...(replaces && { replace: true, reason: reason.trim() }),
    };
    await record(particulars, press).catch((failure: unknown) => {
      // Scorebook counts only what was sent, and the card may have gaps.
      for (const said of failure instanceof InDoubt
        ? failure.doubts
        : failure instanceof Refused
          ? [failure]
          : [])
        said.message = said.message.replace(/(?<=^(?:Match|Game) )\d+/, (sent) =>
          String(numbers[Number(sent) - 1]),
        );
      throw failure;
    });
  }
  // A card that is begun stays, since it may be the one that filled the fixture.
  if (!draft.isBegun && !(replaces ? isOpenToPlay(props) : hasRoom(props)))
    return <p class="card empty">This fixture takes no more play.</p>;
  return (
    <>
      {replaces && (
        <p class="notice">
          This card voids all the fixture's play, and takes its place. To keep a replay, correct that{' '}
          {fixture.games ? 'game' : 'frame'} on its own page instead.
        </p>
      )}
      <DraftForm
        draft={draft}
        action={replaces ? 'Replace the card' : 'Record the card'}
        onSubmit={submit}
        onDone={onRecorded}
        remedies={{ 'sides-swapped': ['Swap the sides', onSwap] }}
      >
        <div class="stack league-card" onKeyDown={moveInGrid}>
          <div class="menus">
            <Field
              label="Played on"
              type="date"
              required
              max={today()}
              defaultValue={playedOn}
              onInput={({ currentTarget: { value } }) => value && draft.change({ playedOn: value })}
            />
            {props.fields}
          </div>
          {props.children}
          <p class="hint">
            {props.hint} Enter moves to the next score. The card is kept in this browser until it is recorded.
          </p>
          <Tally {...props} />
        </div>
        {replaces && <ReasonField initial={reason} onChange={(reason) => draft.change({ reason })} />}
      </DraftForm>
      {draft.isBegun && (
        <div class="row">
          <FormButton
            label="Clear the card…"
            title="Clear the card"
            action="Clear it"
            danger
            onSubmit={draft.discard}
          >
            <p>What has been typed here is thrown away. Nothing that is recorded changes.</p>
          </FormButton>
        </div>
      )}
    </>
  );
}

function Tally({ fixture, result }: Props) {
  const [home, away] = sideNamesOf(fixture);
  const shown = (pair: number[]) => dashed(fixture.away ? pair : pair.slice(0, 1));
  const [headline, footnote] = fixture.games
    ? [pointsOf(result), `Pins ${shown(result.score)}`]
    : [result.score, !fixture.from && `Points ${shown(pointsOf(result))}`];
  return (
    <p class="card-tally" role="status">
      <span>{home}</span> <b>{shown(headline)}</b> <span>{away}</span>{' '}
      <small>{[footnote, result.outcome ? 'Complete' : 'So far'].filter(Boolean).join(' · ')}</small>
    </p>
  );
}
