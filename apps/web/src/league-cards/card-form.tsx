import type { Result } from '@competitions/scoring/scored';
import { sumOfPairs } from '@competitions/sides';
import type { ComponentChildren, ComponentProps } from 'preact';
import { Refused } from '../api/failures';
import type { Schemas } from '../api/types';
import { dashed } from '../competitions/fixture-list';
import { sideNamesOf } from '../competitions/rounds';
import { type AtFixture, playsIn } from '../fixtures/fixture';
import { today } from '../session/caller';
import { Field } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { moveInGrid } from '../widgets/grid-keys';
import { ReasonField } from '../widgets/reason-field';
import type { Draft } from '../widgets/use-draft';
import './league-cards.css';

export interface Entering {
  /** The card takes the place of all the fixture's play. */
  replaces: boolean;
  onRecorded: () => void;
}

/** What the drafts of both sports' cards hold. */
interface Heading {
  playedOn: string;
  /** How many matches or games the fixture had when the card was begun. */
  begunAfter: number;
}

export const headingFor = ({ fixture }: AtFixture): Heading => ({
  playedOn: fixture.date && fixture.date < today() ? fixture.date : today(),
  begunAfter: playsIn(fixture),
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
  draft: Omit<Draft<Heading>, 'change'> & { change: (changed: Partial<Heading>) => void };
  result: Result;
  /** The number in the fixture of each match or game that will be sent. */
  numbers: number[];
  record: (particulars: Particulars) => Promise<unknown>;
  /** Beside the date. */
  fields: ComponentChildren;
  hint: string;
  children: ComponentChildren;
}

export function CardForm(props: Props) {
  const { fixture, replaces, draft, numbers, record, onRecorded } = props;
  async function submit(entered: Entered) {
    if (numbers.length === 0) throw new Error('There is no score on the card yet.');
    await record({
      fixtureId: fixture.id,
      expectedVersion: fixture.version,
      playedOn: draft.value.playedOn,
      ...(replaces && { replace: true, reason: entered.text('reason') }),
    }).catch((failure: unknown) => {
      // Scorebook counts only what was sent, and the card may have gaps.
      if (failure instanceof Refused)
        failure.message = failure.message.replace(/(?<=^(?:Match|Game) )\d+/, (sent) =>
          String(numbers[Number(sent) - 1]),
        );
      throw failure;
    });
    draft.discard();
    onRecorded();
  }
  return (
    <>
      {replaces && (
        <p class="notice">
          This card voids all the fixture's play, and takes its place. To keep a replay, correct that{' '}
          {fixture.games ? 'game' : 'frame'} on its own page instead.
        </p>
      )}
      {draft.isBegun && draft.value.begunAfter !== playsIn(fixture) && (
        <p class="notice bad">
          The fixture's play has changed since this card was begun. Check the card, or clear it.
        </p>
      )}
      <Form key={draft.attempt} action={replaces ? 'Replace the card' : 'Record the card'} onSubmit={submit}>
        <div class="stack league-card" onKeyDown={moveInGrid}>
          <div class="menus">
            <Field
              label="Played on"
              type="date"
              required
              max={today()}
              defaultValue={draft.value.playedOn}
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
        {replaces && <ReasonField />}
      </Form>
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
