import { Refused, messageOf } from '../api/failures';
import { Page } from './page';

export function UnloadedPage({ failure }: { failure?: unknown }) {
  if (!failure) return <p class="page loading">Loading…</p>;
  return (
    <Page title={failure instanceof Refused ? 'Not found' : 'No connection'} lead={messageOf(failure)} narrow>
      <p>
        <a href="/">Go to the front page</a>
      </p>
    </Page>
  );
}
