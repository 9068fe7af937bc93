import { ForAdmins } from '../session/for-roles';
import { Page } from '../shell/page';
import { Backups } from './backups';
import { EmbedSnippet } from './embed-snippet';
import { Keys } from './keys';
import { Verify } from './verify';
import { Webhooks } from './webhooks';
import './admin.css';

export function AdminPage() {
  return (
    <ForAdmins>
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
    </ForAdmins>
  );
}
