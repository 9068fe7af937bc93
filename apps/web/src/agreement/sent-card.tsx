import type { ComponentChildren } from 'preact';
import type { Fixture } from '../competitions/competition';
import { recordedLines } from '../league-cards/bowling-draft';
import { Differences, Differing } from '../league-cards/differences';
import { useRecordedMatches, writtenOut } from '../league-cards/recorded-matches';
import { onCard } from '../league-cards/snooker-draft';
import { type Submitted, type WrittenCard, cardName, differencesBetween } from '../league-cards/written-card';
import { useSteady } from '../live/use-answer';
import { Loaded } from '../widgets/loaded';
import { moment } from '../widgets/wording';
import { CardSheet } from './card-sheet';
import '../fixtures/fixtures.css';
import './agreement.css';

interface Props {
  fixture: Fixture;
  sent: Submitted;
  /** The other side's card. Without one, a correction is held against the record. */
  against?: Submitted;
  /** The other card is beside it, so their lines are kept level and its marks need no list. */
  isPaired?: boolean;
  /** The ways to answer it, which wait until it can be read. */
  children?: ComponentChildren;
}

export function SentCard({ fixture, sent, against, isPaired, children }: Props) {
  const { submittedBy, submittedAt, reason, accepted, corrects, dispute } = sent;
  const remarks = (
    <>
      {reason && (
        <p>
          <q>{reason}</q>
        </p>
      )}
      {dispute && (
        <p class="notice bad">
          <strong>Disputed</strong> on {moment(dispute.disputedAt)}: <q>{dispute.reason}</q>
        </p>
      )}
    </>
  );
  return (
    <div class="stack sent-card">
      <p>
        <strong>The {cardName(fixture, sent)}</strong>{' '}
        <span class="hint">
          {submittedBy.name}, {moment(submittedAt)}
        </span>
      </p>
      {!isPaired && remarks}
      <Loaded asked={useSteady(useRecordedMatches(fixture))}>
        {(recorded) => {
          const card = writtenOut(sent.card, recorded);
          const [home, away] = recordedLines(fixture);
          const record: WrittenCard = {
            playedOn: card.playedOn && (fixture.date ?? undefined),
            lane: card.lane,
            ...(card.matches ? { matches: recorded.map(onCard) } : { home, away }),
          };
          const other = against ? writtenOut(against.card, recorded) : corrects && record;
          const differences = other ? differencesBetween(card, other) : [];
          return (
            <Differing.Provider value={differences}>
              <CardSheet {...{ fixture, sent, card }} />
              {isPaired && remarks}
              {other && !isPaired && (
                <Differences
                  of={differences}
                  from={against ? `the ${cardName(fixture, against)}` : 'the record'}
                />
              )}
              {accepted.length > 0 && (
                <p class="notice">
                  Scorebook asked about this card ({accepted.join(', ').replaceAll('-', ' ')}), and{' '}
                  {submittedBy.name} let it stand.
                </p>
              )}
              {children}
            </Differing.Provider>
          );
        }}
      </Loaded>
    </div>
  );
}
