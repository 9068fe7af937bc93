import { download } from '../../api/queries';
import { Downloads } from '../../widgets/downloads';
import type { Competition } from '../competition';

interface Props {
  competition: Competition;
  table: 'standings' | 'players' | 'fixtures';
  part?: string;
}

export const TableDownloads = ({ competition: { id, name }, table, part }: Props) => (
  <Downloads
    what={table}
    save={(format) =>
      download(
        `/v1/competitions/{id}/${table}`,
        { path: { id }, query: { format, part } },
        `${name} ${part ?? table}.${format}`,
      )
    }
  />
);
