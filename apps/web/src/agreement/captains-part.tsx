import type { Schemas } from '../api/types';
import { type AtFixture, isOpenToPlay, isRecorded } from '../fixtures/fixture';
import { publicAddress } from '../session/caller';
import { type Tap, dropTap } from '../taps/queue';
import { Card } from '../widgets/card';
import { Copyable } from '../widgets/copyable';
import { Form } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { QrCode } from '../widgets/qr-code';
import { ReasonField } from '../widgets/reason-field';
import { AsSeen, NO_LONGER_WAITING } from './as-seen';
import { isOursToAnswer } from './captaincy';
import { SentCard } from './sent-card';
import { sendOrKeep, unsentFor } from './unsent';

type WithCard = AtFixture & { submission: Schemas['SubmissionView'] };

/** What a captain of either side can do next about a fixture's card. */
export function CaptainsPart(at: AtFixture) {
  const { id, submission } = at.fixture;
  const unsent = unsentFor(at.fixture);
  const Waiting = isOursToAnswer(at) ? Theirs : Ours;
  if (unsent ?? submission)
    return (
      <>
        {unsent && <Unsent tap={unsent} />}
        {submission && (!unsent || unsent.refusal) && <Waiting {...at} submission={submission} />}
      </>
    );
  return isOpenToPlay(at) ? (
    <div class="row unprinted">
      <a class={isRecorded(at.fixture) ? 'button' : 'button primary'} href={`/fixtures/${id}?card`}>
        {isRecorded(at.fixture) ? 'Send a correction' : 'Enter the card'}
      </a>
    </div>
  ) : null;
}

function Unsent({ tap }: { tap: Tap }) {
  const { label, refusal, type, page } = tap;
  return (
    <Card title={refusal ? 'Not sent' : 'Waiting for a signal'}>
      {refusal ? (
        <p class="notice bad" role="alert">
          Scorebook did not take your {label}. {refusal.detail}
        </p>
      ) : (
        <p role="status">
          Your {label} is saved on this device. It is sent as soon as Scorebook is open here with a signal.
        </p>
      )}
      <div class="row">
        {type === 'SubmitCard' && (
          <a class={refusal ? 'button primary' : 'button'} href={`${page}?card`}>
            Open the card
          </a>
        )}
        <FormButton
          label="Discard…"
          title="Discard it"
          action="Discard it"
          danger
          onSubmit={() => dropTap(tap)}
        >
          <p>Your {label} is thrown away.</p>
        </FormButton>
      </div>
    </Card>
  );
}

function Theirs({ fixture, submission }: WithCard) {
  const about = { fixtureId: fixture.id, submissionId: submission.id };
  return (
    <Card title={submission.dispute ? 'This card is disputed' : 'Is this card right?'}>
      <AsSeen id={submission.id}>
        <SentCard fixture={fixture} sent={submission} against={submission.earlier}>
          <div class="answers unprinted">
            <Form
              action={submission.dispute ? 'Confirm it after all' : 'Confirm the card'}
              refusals={NO_LONGER_WAITING}
              onSubmit={(_, press) => sendOrKeep(press, fixture, 'ConfirmCard', about)}
            />
            <FormButton
              label="Say what is wrong…"
              title="Dispute the card"
              action="Dispute the card"
              refusals={NO_LONGER_WAITING}
              onSubmit={(entered, press) =>
                sendOrKeep(press, fixture, 'DisputeCard', { ...about, reason: entered.text('reason') })
              }
            >
              <p>The other captain and the secretary see this. The card counts in nothing meanwhile.</p>
              <ReasonField label="What is wrong" />
            </FormButton>
            <a class="button" href={`/fixtures/${fixture.id}?card`}>
              Send your own version
            </a>
          </div>
        </SentCard>
      </AsSeen>
    </Card>
  );
}

function Ours({ fixture, submission }: WithCard) {
  const other = fixture[submission.side === 'home' ? 'away' : 'home'];
  const link = `${publicAddress()}/fixtures/${fixture.id}`;
  return (
    <Card
      title={submission.dispute ? 'Your card is disputed' : `Waiting for ${other?.name ?? 'the secretary'}`}
    >
      <div class="sent-cards">
        {other && !submission.dispute && (
          <div class="stack unprinted">
            <p>Their captain can scan this to confirm it. It also waits on their own page.</p>
            <QrCode label="QR code of this card's page" text={link} />
            <Copyable label="Or send them this link" text={link} />
          </div>
        )}
        <SentCard fixture={fixture} sent={submission} against={submission.earlier}>
          <div class="row unprinted">
            <a class="button" href={`/fixtures/${fixture.id}?card`}>
              Change the card
            </a>
          </div>
        </SentCard>
      </div>
    </Card>
  );
}
