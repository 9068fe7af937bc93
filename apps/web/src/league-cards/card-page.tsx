import { useLocation } from 'preact-iso/router';
import { titleOf } from '../competitions/rounds';
import { useFixture } from '../fixtures/fixture';
import { isAdmin } from '../session/caller';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { BowlingCard } from './bowling-card';
import type { Entering } from './card-form';
import { SnookerCard } from './snooker-card';

export function CardPage({ id }: { id: string }) {
  const { query, route } = useLocation();
  const { answer: at, failure } = useFixture(id);
  if (!at) return <UnloadedPage failure={failure} />;
  const { fixture, competition, round } = at;
  const page = `/fixtures/${fixture.id}`;
  const replaces = query.card === 'replace' && isAdmin();
  const entering: Entering = { replaces, onRecorded: () => route(page, true) };
  return (
    <Page
      title={`Card: ${titleOf(fixture)}`}
      lead={
        <>
          {[competition.name, round].filter(Boolean).join(' · ')} · <a href={page}>Back to the fixture</a>
        </>
      }
    >
      {competition.sport === 'snooker' ? (
        <SnookerCard key={query.card} {...at} {...entering} competition={competition} />
      ) : (
        <BowlingCard key={query.card} {...at} {...entering} competition={competition} />
      )}
    </Page>
  );
}
