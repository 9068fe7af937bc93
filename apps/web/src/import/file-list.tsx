import type { Competition } from '../competitions/competition';
import { counted } from '../widgets/wording';
import { FileCard } from './file-card';
import { droppedOn, forget, record, standingOf } from './tray';
import './import.css';

/** A tally, and then a card for each file. Those that were refused come first. */
export function FileList({ league }: { league?: Competition }) {
  const files = droppedOn(league?.id);
  const thatAre = (...standings: ReturnType<typeof standingOf>[]) =>
    files.filter((dropped) => standings.includes(standingOf(dropped)));
  const [ready, toConfirm, toMend] = [
    thatAre('ready'),
    thatAre('ready', 'replacing'),
    thatAre('refused', 'unanswered'),
  ];
  return (
    <>
      <div class="card-head">
        <p role="status" class="import-tally">
          {files.length > 0 &&
            `${thatAre('imported', 'replaced', 'known').length} of ${counted(files.length, 'file')} recorded`}
          {toConfirm.length > 0 && `, ${toConfirm.length} to confirm`}
          {toMend.length > 0 && `, ${toMend.length} to mend`}
        </p>
        <div class="row">
          {ready.length > 1 && (
            <button class="button small primary" onClick={() => ready.forEach((sheet) => record(sheet))}>
              Import all {ready.length} sheets
            </button>
          )}
          {files.length > 0 && thatAre('sending').length === 0 && (
            <button class="button small" onClick={() => forget(files)}>
              Clear the list
            </button>
          )}
        </div>
      </div>
      {files
        .toSorted((one, other) => Number(other.wasRefused ?? false) - Number(one.wasRefused ?? false))
        .map((dropped) => (
          <FileCard key={dropped.id} dropped={dropped} league={league} />
        ))}
    </>
  );
}
