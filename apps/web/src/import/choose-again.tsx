import { FileChooser } from './file-chooser';
import { type Dropped, drop, forget, retry } from './tray';

/** A sheet keeps how it was read, but not its mended lines, which may have moved. */
export function ChooseAgain({ dropped }: { dropped: Dropped }) {
  function take([file]: File[]) {
    if (!file) return;
    if (dropped.reading) retry(dropped, { mends: undefined }, { file });
    else {
      forget([dropped]);
      drop([file], dropped.attempt.options.competitionId);
    }
  }
  return (
    <div class="row">
      <FileChooser label="Choose it again" onChosen={take} />
    </div>
  );
}
