import { ForScorers } from '../session/for-roles';
import { Page } from '../shell/page';
import { DropZone } from './drop-zone';
import { FileList } from './file-list';
import { PastImports } from './past-imports';

export const ImportPage = () => (
  <ForScorers>
    <Page title="Import" lead="Sending a file twice does no harm: Scorebook knows what it already has.">
      <DropZone>
        Any spreadsheet of snooker results or bowling scores, or the lane system's game files. A league's own
        sheet of teams and fixtures goes on <a href="/competitions">its page</a>.
      </DropZone>
      <FileList />
      <PastImports />
    </Page>
  </ForScorers>
);
