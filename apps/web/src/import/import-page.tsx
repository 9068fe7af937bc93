import { ForScorers } from '../session/for-scorers';
import { Page } from '../shell/page';
import { counted } from '../widgets/wording';
import { DropZone } from './drop-zone';
import { FileCard } from './file-card';
import { record, standingOf, tray } from './tray';
import './import.css';

export function ImportPage() {
  const files = tray.value;
  const thatAre = (...standings: ReturnType<typeof standingOf>[]) =>
    files.filter((dropped) => standings.includes(standingOf(dropped)));
  const [ready, toMend] = [thatAre('ready'), thatAre('refused', 'unanswered')];
  return (
    <ForScorers>
      <Page title="Import" lead="Sending a file twice does no harm: Scorebook knows what it already has.">
        <DropZone />
        <div class="card-head">
          <p role="status" class="import-tally">
            {files.length > 0 &&
              `${thatAre('imported', 'replaced', 'known').length} of ${counted(files.length, 'file')} recorded`}
            {ready.length > 0 && `, ${ready.length} to confirm`}
            {toMend.length > 0 && `, ${toMend.length} to mend`}
          </p>
          <div class="row">
            {ready.length > 1 && (
              <button class="button small primary" onClick={() => ready.forEach((sheet) => record(sheet))}>
                Import all {ready.length} sheets
              </button>
            )}
            {files.length > 0 && thatAre('sending').length === 0 && (
              <button class="button small" onClick={() => (tray.value = [])}>
                Clear the list
              </button>
            )}
          </div>
        </div>
        {files
          .toSorted((one, other) => Number(other.wasRefused ?? false) - Number(one.wasRefused ?? false))
          .map((dropped) => (
            <FileCard key={dropped.id} dropped={dropped} />
          ))}
      </Page>
    </ForScorers>
  );
}
