import { download } from '../api/queries';
import type { Schemas } from '../api/types';
import { today } from '../session/caller';
import { Card } from '../widgets/card';
import { Form } from '../widgets/form';
import { Loaded } from '../widgets/loaded';
import { counted, moment } from '../widgets/wording';
import { usePolled } from './upkeep';

export function Backups() {
  const backups = usePolled('/v1/backups');
  return (
    <Card title="Backups">
      <Loaded asked={backups}>{(list) => <DailyBackups {...list} />}</Loaded>
      <Form
        action="Download a backup"
        onSubmit={() => download('/v1/backup', {}, `scorebook-${today()}.backup`)}
      >
        <p class="hint">
          Keep one away from this computer. It holds every member's name, so keep it private.
        </p>
      </Form>
    </Card>
  );
}

function DailyBackups({ folder, items, lastError }: Schemas['BackupListView']) {
  const [last] = items;
  if (folder === null)
    return (
      <p class="notice">
        This server makes no daily backups. Setting <code>SCOREBOOK_BACKUP_DIR</code> to a folder starts them.
      </p>
    );
  return (
    <>
      {lastError && <p class="notice bad">The last daily backup failed: {lastError}</p>}
      {last ? (
        <p>
          The last daily backup was made on <strong>{moment(last.createdAt)}</strong>, with{' '}
          {counted(last.events, 'event')}.
        </p>
      ) : (
        <p>No daily backup has been made yet.</p>
      )}
      <p class="hint">
        One is made on each day that something changes. {counted(items.length, 'is', 'are')} kept in{' '}
        <code class="folder">{folder}</code>.
      </p>
    </>
  );
}
