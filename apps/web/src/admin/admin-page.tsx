import { isAdmin, role } from '../session/caller';
import { SignInPage } from '../session/sign-in-page';
import { Page } from '../shell/page';
import { Backups } from './backups';
import { EmbedSnippet } from './embed-snippet';
import { Keys } from './keys';
import { Verify } from './verify';
import { Webhooks } from './webhooks';
import './admin.css';

export function AdminPage() {
  if (!role()) return <SignInPage why="This page needs an admin's key." />;
  if (!isAdmin())
    return (
      <Page title="For admins" lead="Your key is not an admin's." narrow>
        <p>
          <a href="/sign-in">Sign out</a> and enter one to use this page.
        </p>
      </Page>
    );
  return (
    <Page title="Admin" lead="Who may record, how the record book is kept safe, and where its results go.">
      <div class="columns even">
        <div class="stack">
          <Keys />
          <Backups />
          <Verify />
        </div>
        <div class="stack">
          <Webhooks />
          <EmbedSnippet />
        </div>
      </div>
    </Page>
  );
}
