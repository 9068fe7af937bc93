import { useLocation } from 'preact-iso/router';
import { useState } from 'preact/hooks';
import { ForScorers } from '../session/for-scorers';
import { Page } from '../shell/page';
import { Tabs } from '../widgets/tabs';
import { counted } from '../widgets/wording';
import { DropZone } from './drop-zone';
import { FileCard } from './file-card';
import type { Attempt } from './importing';
import './import.css';

const ABOUT = {
  game: {
    tab: 'Bowling games',
    hint: 'One file a game, named like Game_2_2024_11_15. Each line is a name and then every roll.',
  },
  sheet: {
    tab: 'Snooker results',
    hint: 'A CSV file or workbook, with columns for the date, both players and the frames.',
  },
};

export function ImportPage() {
  const kind = useLocation().query.kind === 'sheet' ? 'sheet' : 'game';
  const [files, setFiles] = useState<{ id: number; first: Attempt }[]>([]);
  const [verdicts, setVerdicts] = useState<Record<number, boolean>>({});
  const add = (dropped: File[]) =>
    setFiles((earlier) => [
      ...dropped
        .sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }))
        .map((file, index) => ({ id: earlier.length + index, first: { kind, file, options: {} } as const })),
      ...earlier,
    ]);
  const judged = Object.values(verdicts);
  const recorded = judged.filter(Boolean).length;
  return (
    <ForScorers>
      <Page title="Import" lead="Sending a file twice does no harm: Scorebook knows what it already has.">
        <Tabs
          label="Kind of file"
          current={ABOUT[kind].tab}
          tabs={Object.entries(ABOUT).map(([name, { tab }]) => [tab, `/import?kind=${name}`])}
        />
        <DropZone hint={ABOUT[kind].hint} onFiles={add} />
        <p role="status" class="import-tally">
          {files.length > 0 && `${recorded} of ${counted(files.length, 'file')} recorded`}
          {judged.length > recorded && `, ${judged.length - recorded} to mend`}
        </p>
        {files.map(({ id, first }) => (
          <FileCard
            key={id}
            first={first}
            onVerdict={(isRecorded) => setVerdicts((others) => ({ ...others, [id]: isRecorded }))}
          />
        ))}
      </Page>
    </ForScorers>
  );
}
