import { useEffect } from 'preact/hooks';
import { download } from '../api/queries';
import { DropZone } from '../import/drop-zone';
import { FileList } from '../import/file-list';
import { previewAgain } from '../import/tray';
import { Card } from '../widgets/card';
import { Form } from '../widgets/form';
import { type Drawn, mayRun } from './competition';

/** A competition comes in from the secretary's own spreadsheet, and goes out as one. */
export function SpreadsheetView({ competition }: Drawn) {
  const { id, name, entrants, format } = competition;
  const isEmpty = entrants.length === 0;
  // A preview outlasts a visit to the rules or the entrants.
  useEffect(() => previewAgain(id), [id]);
  return (
    <>
      {mayRun(competition) && (
        <>
          <DropZone competitionId={id}>
            Its teams, fixtures or cards: one workbook with a tab for each, or several files.
            {format === 'knockout' && ' Make the draw before its results come in.'}
          </DropZone>
          <FileList league={competition} />
        </>
      )}
      <Card title={isEmpty ? 'No spreadsheet yet?' : 'As a spreadsheet'}>
        <p>
          {isEmpty
            ? 'The template has a tab each for teams, fixtures and cards. Fill in what you have.'
            : 'One workbook has its teams, fixtures and cards. Add to it and drop it here again: nothing is doubled.'}{' '}
          A wrong file can be taken back under <a href="/import">Import</a>.
        </p>
        <Form
          action={isEmpty ? 'Download the template' : 'Download the sheet'}
          onSubmit={() =>
            download('/v1/competitions/{id}/sheet', { path: { id }, query: {} }, `${name}.xlsx`)
          }
        />
      </Card>
    </>
  );
}
