import type { Result } from '@competitions/scoring/scored';
import { sumOfPairs } from '@competitions/sides';
import type { ComponentChildren, ComponentProps } from 'preact';
import { sendOrKeep } from '../agreement/unsent';
import type { Press } from '../api/commands';
import { type Doubt, InDoubt, Refused } from '../api/failures';
import type { Schemas } from '../api/types';
import type { Fixture } from '../competitions/competition';
import { titleOf } from '../competitions/rounds';
import { useCompetitors } from '../competitions/tables/competitors';
import { type AtFixture, hasRoom, isOpenToPlay, playsDue } from '../fixtures/fixture';
import { useSteady } from '../live/use-answer';
import { orFromPocket } from '../me/pocket';
import { today } from '../session/caller';
import { DraftForm } from '../widgets/draft-form';
import { Field } from '../widgets/field';
import { FormButton } from '../widgets/form-button';
import { moveInGrid } from '../widgets/grid-keys';
import { ReasonField } from '../widgets/reason-field';
import type { Draft, Facts } from '../widgets/use-draft';
import { day } from '../widgets/wording';
import { Differences, Differing } from './differences';
import { Tally } from './tally';
import { type Submitted, type WrittenCard, cardName, differencesBetween } from './written-card';
import './league-cards.css';

export interface Entering {
  draftName: string;
  /** It goes to the other side to confirm, so it is the whole fixture, and states no start or average. */
  isCaptains?: boolean;
  /** The card that it starts from. */
  from?: Pick<Submitted, 'card' | 'reason'>;
  /** The card that its differences from are marked. */
  against?: Submitted;
  /** The card takes the place of all the fixture's play. */
  replaces: boolean;
  onRecorded: () => void;
}

/** What the drafts of both sports' cards hold. */
interface Heading {
  playedOn: string;
  reason: string;
}

export const headingFor = ({ fixture, from }: AtFixture & Entering): Heading => ({
  playedOn: from?.card.playedOn ?? (fixture.date && fixture.date < today() ? fixture.date : today()),
  reason: from?.reason ?? '',
});

/** A replacement would also undo a change of date. */
export const headingFacts = (fixture: Fixture, replaces: boolean): Facts => ({
  'The fixture': titleOf(fixture),
  ...(replaces && fixture.date && { 'The date': day(fixture.date) }),
});

/** With their starts and averages as they stood on a day or, with no signal, when there last was one. */
export const useCompetitorsOn = (id: string, to: string) =>
  orFromPocket(useSteady(useCompetitors(id, to)), ({ competitors: { [id]: items } }) => items && { items })
    .answer?.items ?? [];

export const pointsOf = ({ earned }: Result) => sumOfPairs(earned.map(({ points }) => points));

export const Cell = (input: ComponentProps<'input'>) => (
  <input class="cell" inputMode="numeric" autocomplete="off" enterKeyHint="next" {...input} />
);

type Play =
  | Pick<Schemas['RecordSnookerCard'], 'matches'>
  | Pick<Schemas['RecordBowlingCard'], 'lane' | 'home' | 'away'>;

interface Props extends AtFixture, Entering {
  draft: Draft<Heading>;
  result: Result;
  /** The number in the fixture of each match or game that will be sent. */
  numbers: number[];
  play: Play;
  /** The page's own, which are asked about first. */
  doubts: Doubt[];
  /** What is wrong with it, as far as can be told with no connection. */
  fault?: string;
  /** Writes out any match that a card gives by its id alone. */
  inFull?: (card: WrittenCard) => WrittenCard;
  /** Gives each side what was typed for the other. */
  onSwap: () => void;
  /** Beside the date. */
  fields: ComponentChildren;
  hint: string;
  children: ComponentChildren;
}

function record({ fixture, replaces, isCaptains, draft, play }: Props, press: Press): Promise<unknown> {
  const { id: fixtureId, date } = fixture;
  const reason = draft.value.reason.trim() || undefined;
  // Its matches may be of several days, which they keep unless the date is changed.
  const playedOn = replaces && draft.value.playedOn === date ? undefined : draft.value.playedOn;
  if (isCaptains) {
    // The other side's card may come in at any time, and takes nothing from this one.
    const expectedVersion = draft.changes.length > 0 ? draft.expectedVersion : undefined;
    return sendOrKeep(press, fixture, 'SubmitCard', {
      fixtureId,
      expectedVersion,
      reason,
      card: { playedOn, ...play },
    });
  }
  const terms = {
    fixtureId,
    expectedVersion: draft.expectedVersion,
    playedOn,
    ...(replaces && { replace: true, reason, expectedPlayVersion: fixture.playVersion }),
  };
  return 'matches' in play
    ? press.send('RecordSnookerCard', { ...terms, ...play })
    : press.send('RecordBowlingCard', { ...terms, ...play });
}

function noticeFor({ fixture, replaces, isCaptains, from }: Props): string | false {
  if (isCaptains)
    return replaces && 'This is a correction. What is recorded stands until the other side confirms it.';
  if (fixture.submission && !from)
    return replaces
      ? "A captain's correction is waiting. To turn it down, give a reason and replace the card as it is."
      : "A captain's card is waiting. Recording this one sets it aside.";
  return replaces && 'What you change is corrected, and what you empty is voided. The rest stays as it is.';
}

export function CardForm(props: Props) {
  const { fixture, competition, replaces, isCaptains, against, draft, result, numbers } = props;
  const { inFull = (card) => card } = props;
  const { playedOn, reason } = draft.value;
  const differences = against
    ? differencesBetween(inFull({ playedOn, ...props.play }), inFull({ playedOn, ...against.card }))
    : [];
  const notice = noticeFor(props);
  async function submit(_: unknown, press: Press) {
    if (numbers.length === 0) throw new Error('There is no score on the card yet.');
    const missing = Array.from({ length: playsDue(competition) }, (_, index) => index + 1).find(
      (number) => !numbers.includes(number),
    );
    if (isCaptains && missing)
      throw new Error(
        `${fixture.games ? 'Game' : 'Match'} ${missing} has no score. A captain's card is the whole fixture.`,
      );
    if (props.fault) throw new Error(props.fault);
    press.askFirst(props.doubts);
    await record(props, press).catch((failure: unknown) => {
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
      {notice && <p class="notice">{notice}</p>}
      <DraftForm
        draft={draft}
        mayWait={isCaptains}
        action={isCaptains ? 'Send the card' : replaces ? 'Replace the card' : 'Record the card'}
        onSubmit={submit}
        onDone={props.onRecorded}
        remedies={{ 'sides-swapped': ['Swap the sides', props.onSwap] }}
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
          <Differing.Provider value={differences}>{props.children}</Differing.Provider>
          <p class="hint">
            {props.hint} Enter moves to the next score. The card is kept in this browser until it is{' '}
            {isCaptains ? 'sent' : 'recorded'}.
          </p>
          <Tally
            fixture={fixture}
            score={result.score}
            points={pointsOf(result)}
            progress={result.outcome ? 'Complete' : 'So far'}
          />
        </div>
        {against && <Differences of={differences} from={`the ${cardName(fixture, against)}`} />}
        {(replaces || (isCaptains && against)) && (
          <ReasonField
            label={replaces ? 'Reason' : 'Why it differs (optional)'}
            required={replaces}
            initial={reason}
            onChange={(reason) => draft.change({ reason })}
          />
        )}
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
