import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { SettleCard } from '../agreement/settle-card';
import type { Fixture } from '../competitions/competition';
import { dayOf, titleOf } from '../competitions/rounds';
import { useQuery } from '../live/use-answer';
import { ForAdmins } from '../session/for-roles';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { counted } from '../widgets/wording';
import { Overdue } from './overdue';
import './inbox.css';

export const InboxPage = () => (
  <ForAdmins>
    <Inbox />
  </ForAdmins>
);

const oldestFirst = (one: Fixture, other: Fixture) => (one.date ?? '9').localeCompare(other.date ?? '9');

function Inbox() {
  const { answer: inbox, failure } = useQuery('/v1/inbox', {}, ['result']);
  const [last, setLast] = useState<{ fixture: Fixture; done: string }>();
  if (!inbox) return <UnloadedPage failure={failure} />;
  const { counts, disputed, waiting, overdue } = inbox;
  const all = counts.disputed + counts.waiting + counts.overdue;
  const more = all - disputed.length - waiting.length - overdue.length;
  const settled = (fixture: Fixture) => (done: string) => setLast({ fixture, done });
  const settle = (fixture: Fixture) =>
    fixture.submission && (
      <SettleCard fixture={fixture} submission={fixture.submission} onSettled={settled(fixture)} />
    );
  // A card that is answered with another is a dispute in all but name.
  const countered = waiting.filter(({ submission }) => submission?.earlier);
  return (
    <Page
      title="Inbox"
      lead={all > 0 ? `${counted(all, 'fixture')} to see to, the oldest first.` : undefined}
    >
      {all === 0 && <p class="card empty">Nothing is disputed, waiting or overdue.</p>}
      <Pile title="Disputed" fixtures={[...disputed, ...countered].sort(oldestFirst)}>
        {settle}
      </Pile>
      <Pile title="Waiting for the other side" fixtures={waiting.filter((each) => !countered.includes(each))}>
        {settle}
      </Pile>
      <Pile title="Past, with no result" fixtures={overdue}>
        {(fixture) => <Overdue fixture={fixture} onSettled={settled(fixture)} />}
      </Pile>
      {more > 0 && <p class="hint">{counted(more, 'more fixture')} will come up as these are cleared.</p>}
      <div class="last-settled unprinted" role="status">
        {last && (
          <p class="notice good">
            <a href={`/fixtures/${last.fixture.id}`}>{titleOf(last.fixture)}</a>: {last.done}.
          </p>
        )}
      </div>
    </Page>
  );
}

interface PileProps {
  title: string;
  fixtures: Fixture[];
  children: (fixture: Fixture) => ComponentChildren;
}

const Pile = ({ title, fixtures, children }: PileProps) =>
  fixtures.length > 0 ? (
    <section class="stack" aria-label={title}>
      <h2>
        {title} ({fixtures.length})
      </h2>
      <ul class="pile">
        {fixtures.map((fixture) => (
          <li key={fixture.id} class="card stack" aria-label={titleOf(fixture)}>
            <div>
              <h3>
                <a href={`/fixtures/${fixture.id}`}>{titleOf(fixture)}</a>
              </h3>
              <p class="hint">
                {fixture.competition} · {dayOf(fixture)}
                {fixture.status === 'in-progress' && ' · Partly recorded'}
              </p>
            </div>
            {children(fixture)}
          </li>
        ))}
      </ul>
    </section>
  ) : null;
