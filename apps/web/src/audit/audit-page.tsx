import { useState } from 'preact/hooks';
import { messageOf } from '../api/failures';
import { download, get } from '../api/queries';
import type { Schemas } from '../api/types';
import { useQuery } from '../live/use-answer';
import { ForViewers } from '../session/for-roles';
import { lazyPage } from '../shell/lazy-page';
import { Page } from '../shell/page';
import { Card } from '../widgets/card';
import { useFilters, useGiven } from '../widgets/filters';
import { Loaded } from '../widgets/loaded';
import { Paged } from '../widgets/paged';
import { moment } from '../widgets/wording';
import { LOG_FILTERS, LogFilters } from './log-filters';
import { BeforeAndAfter, PAGES, recorderOf } from './told-event';
import './log.css';

const SignedPage = lazyPage(async () => (await import('../witness/signed-page')).SignedPage);

export function AuditPage() {
  if ('signed' in useFilters()[0]) return <SignedPage id="" />;
  return (
    <ForViewers>
      <Audit />
    </ForViewers>
  );
}

function Audit() {
  const { corrections, ...given } = useGiven(...LOG_FILTERS);
  const filter = { ...given, ...(corrections && { corrections: true }) };
  const isFiltered = Object.keys(filter).length > 0;
  return (
    <Page
      title="Audit"
      lead="Everything that was recorded, by whom and when. Nothing is ever removed."
      actions={
        <a class="button" href="/audit?signed">
          The signed record
        </a>
      }
    >
      <Card
        title={isFiltered ? 'The log, filtered' : 'The log'}
        aside={isFiltered && <a href="/audit">Show everything</a>}
      >
        <LogFilters />
        <Paged
          name={['log', filter]}
          load={(cursor) => get('/v1/audit/log', { query: { ...filter, cursor, limit: 30 } })}
          follows={['anything']}
          empty={isFiltered ? 'Nothing in the log fits.' : 'Nothing has been recorded.'}
        >
          {(events) => (
            <ol class="log">
              {events.map((event) => (
                <Entry
                  key={event.position}
                  event={event}
                  isFiltered={Boolean(given.stream ?? given.contest)}
                />
              ))}
            </ol>
          )}
        </Paged>
      </Card>
      <Checkpoint />
    </Page>
  );
}

function Checkpoint() {
  const checkpoint = useQuery('/v1/audit/checkpoint', {}, ['anything']);
  return (
    <Card title="Checkpoint">
      <Loaded asked={checkpoint}>
        {({ position, hash }) => (
          <code class="checkpoint">
            {position}:{hash}
          </code>
        )}
      </Loaded>
      <p class="hint">
        Keep a copy somewhere else. With it, verifying the log shows that nothing up to here has been changed.
      </p>
    </Card>
  );
}

function Entry({ event, isFiltered }: { event: Schemas['ToldEventView']; isFiltered: boolean }) {
  const { position, kind, streamId, subject, text, mends, reason, recordedAt, occurredAt } = event;
  const list = PAGES[kind];
  return (
    <li>
      <span class="position">{position}</span>
      <div>
        <p>
          {mends && <span class="badge">Correction</span>} {text}
          {reason && <q>{reason}</q>}
        </p>
        <BeforeAndAfter {...event} />
        <p class="hint">
          {list ? <a href={`/${list}/${streamId}`}>{subject}</a> : subject}
          {!isFiltered && (
            <>
              {' '}
              · <a href={`/audit?contest=${streamId}`}>Only this {kind}</a>
            </>
          )}{' '}
          · <ProofButton position={position} />
        </p>
      </div>
      <p class="hint stamp">
        <strong>{recorderOf(event)}</strong> <time dateTime={recordedAt}>{moment(recordedAt)}</time>
        {Math.abs(Date.parse(recordedAt) - Date.parse(occurredAt)) > 60_000 && (
          <span>happened {moment(occurredAt)}</span>
        )}
      </p>
    </li>
  );
}

function ProofButton({ position }: { position: number }) {
  const [failure, setFailure] = useState<unknown>();
  const save = () => download('/v1/audit/proof', { query: { position } }, `${position}.tlog-proof`);
  return (
    <>
      <button
        class="link"
        aria-label={`Proof of event ${position}`}
        onClick={() => void save().then(() => setFailure(undefined), setFailure)}
      >
        Proof
      </button>{' '}
      {failure !== undefined && (
        <strong class="caution" role="alert">
          {messageOf(failure)}
        </strong>
      )}
    </>
  );
}
