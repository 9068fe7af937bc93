import { Refused, ServerFault, messageOf } from '../api/failures';
import { Page } from './page';

function titleFor(failure: unknown): string {
  if (failure instanceof Refused && failure.problem.status === 404) return 'Not found';
  return failure instanceof Refused || failure instanceof ServerFault
    ? 'This cannot be shown'
    : 'No connection';
}

export function UnloadedPage({ failure }: { failure?: unknown }) {
  if (!failure) return <p class="page loading">Loading…</p>;
  return (
    <Page title={titleFor(failure)} lead={messageOf(failure)} narrow>
      <p>
        <a href="/">Go to the front page</a>
      </p>
    </Page>
  );
}
