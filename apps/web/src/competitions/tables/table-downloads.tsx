import { download } from '../../api/queries';
import { Downloads } from '../../widgets/downloads';
import type { Competition } from '../competition';

interface Props {
  competition: Competition;
  table: 'standings' | 'players' | 'fixtures';
}

export const TableDownloads = ({ competition: { id, name }, table }: Props) => (
  <Downloads
    what={table}
    save={(format) =>
      download(
        `/v1/competitions/{id}/${table}`,
        { path: { id }, query: { format } },
        `${name} ${table}.${format}`,
      )
    }
  />
);
