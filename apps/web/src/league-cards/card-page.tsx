import { useLocation } from 'preact-iso/router';
import { isOursToAnswer, sideCaptained } from '../agreement/captaincy';
import { unsentCardIn, unsentFor } from '../agreement/unsent';
import { titleOf } from '../competitions/rounds';
import { type AtFixture, isRecorded, playsIn, useFixture } from '../fixtures/fixture';
import { isAdmin, member } from '../session/caller';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { BowlingCard } from './bowling-card';
import type { Entering } from './card-form';
import { SnookerCard } from './snooker-card';

/** `kind` is from the address: an admin may `replace` what is recorded, or start from the `waiting` or `earlier` card. */
function waysInto(at: AtFixture, kind?: string): Omit<Entering, 'onRecorded'> {
  const { fixture } = at;
  const { id, submission } = fixture;
  const captain = member();
  if (captain)
    return {
      draftName: `captain.${captain.playerId}.${id}`,
      isCaptains: true,
      replaces: isRecorded(fixture),
      from:
        unsentCardIn(unsentFor(fixture)) ??
        (submission && {
          ...submission,
          reason: isOursToAnswer(at) && !submission.corrects ? '' : submission.reason,
        }),
      against: isOursToAnswer(at) ? submission : submission?.earlier,
    };
  const sent = isAdmin() && (kind === 'waiting' ? submission : kind === 'earlier' && submission?.earlier);
  if (sent)
    return { draftName: `settling.${sent.id}`, replaces: playsIn(fixture) > 0, from: sent, against: sent };
  const replaces = kind === 'replace' && isAdmin();
  return { draftName: `${replaces ? 'replacement' : 'card'}.${id}`, replaces };
}

export function CardPage({ id }: { id: string }) {
  const { query, route } = useLocation();
  const { answer: at, failure } = useFixture(id);
  if (!at) return <UnloadedPage failure={failure} />;
  const { fixture, competition, round } = at;
  const page = `/fixtures/${fixture.id}`;
  const entering: Entering = { ...waysInto(at, query.card), onRecorded: () => route(page, true) };
  return (
    <Page
      title={`Card: ${titleOf(fixture)}`}
      lead={
        <>
          {[competition.name, round].filter(Boolean).join(' · ')} · <a href={page}>Back to the fixture</a>
        </>
      }
    >
      {member() && !sideCaptained(at) ? (
        <p class="card empty">Only a captain of one of these sides sends in its card.</p>
      ) : competition.sport === 'snooker' ? (
        <SnookerCard key={entering.draftName} {...at} {...entering} competition={competition} />
      ) : (
        <BowlingCard key={entering.draftName} {...at} {...entering} competition={competition} />
      )}
    </Page>
  );
}
