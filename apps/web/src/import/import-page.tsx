import { ForScorers } from '../session/for-scorers';
import { Page } from '../shell/page';
import { DropZone } from './drop-zone';
import { FileList } from './file-list';
import { PastImports } from './past-imports';
import { tray } from './tray';

export const ImportPage = () => (
  <ForScorers>
    <Page title="Import" lead="Sending a file twice does no harm: Scorebook knows what it already has.">
      <DropZone />
      <FileList files={tray.value} />
      <PastImports />
    </Page>
  </ForScorers>
);
