import { send } from '../api/commands';
import type { Schemas } from '../api/types';
import type { Fixture } from '../competitions/competition';
import { playsIn } from '../fixtures/fixture';
import { type Submitted, cardName } from '../league-cards/written-card';
import { isAdmin } from '../session/caller';
import { type Entered, Form } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { ReasonField } from '../widgets/reason-field';
import { AsSeen, NO_LONGER_WAITING } from './as-seen';
import { SentCard } from './sent-card';

interface Props {
  fixture: Fixture;
  submission: Schemas['SubmissionView'];
  /** With what was done, in words. */
  onSettled?: (done: string) => void;
}

/** The card that waits, beside the other side's if there is one, each with an admin's answer. */
export function SettleCard({ fixture, submission, onSettled }: Props) {
  const { id: fixtureId, version: expectedVersion } = fixture;
  const { id: submissionId, earlier } = submission;
  const answer = (sent: Submitted, action: string, record: () => Promise<unknown>) => {
    const page = `/fixtures/${fixtureId}?card=${sent === earlier ? 'earlier' : 'waiting'}`;
    // The form keeps the starts and averages that a correction must not lose.
    if (sent === earlier && sent.corrects)
      return (
        <a class="button" href={page}>
          Start from this card
        </a>
      );
    return (
      <div class="answers unprinted">
        <Form
          action={action}
          refusals={NO_LONGER_WAITING}
          onSubmit={record}
          onDone={() => onSettled?.(`the ${cardName(fixture, sent)} is recorded`)}
        />
        <a class="button" href={page}>
          Change it first
        </a>
        {sent === submission && <TurnDown {...{ fixture, submission, onSettled }} />}
      </div>
    );
  };
  const recordEarlier = ({ card: { playedOn, matches, lane, home = [], away } }: Submitted) =>
    matches
      ? send('RecordSnookerCard', { fixtureId, expectedVersion, playedOn, matches })
      : send('RecordBowlingCard', { fixtureId, expectedVersion, playedOn, lane, home, away });
  return (
    <AsSeen id={submissionId}>
      <div class="sent-cards">
        {earlier && (
          <SentCard fixture={fixture} sent={earlier} against={submission} isPaired>
            {isAdmin() && answer(earlier, 'Take this card', () => recordEarlier(earlier))}
          </SentCard>
        )}
        <SentCard fixture={fixture} sent={submission} against={earlier} isPaired={Boolean(earlier)}>
          {isAdmin() &&
            answer(submission, earlier ? 'Take this card' : 'Confirm the card', () =>
              send('ConfirmCard', { fixtureId, submissionId }),
            )}
        </SentCard>
      </div>
    </AsSeen>
  );
}

/** A correction is turned down by recording the card that stands. Any card can go back to its captain. */
function TurnDown({ fixture, submission: { id: submissionId, corrects, dispute }, onSettled }: Props) {
  async function sendBack(entered: Entered) {
    await send('DisputeCard', { fixtureId: fixture.id, submissionId, reason: entered.text('reason') });
    onSettled?.('the card is sent back');
  }
  return (
    <>
      {corrects && playsIn(fixture) > 0 && (
        <a class="button" href={`/fixtures/${fixture.id}?card=replace`}>
          Keep the result
        </a>
      )}
      {!dispute && (
        <FormButton
          label="Send it back…"
          title="Dispute the card"
          action="Send it back"
          refusals={NO_LONGER_WAITING}
          onSubmit={sendBack}
        >
          <p>Both captains see this. The card counts in nothing until it is changed or confirmed.</p>
          <ReasonField label="What is wrong" />
        </FormButton>
      )}
    </>
  );
}
