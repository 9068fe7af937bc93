import { download } from '../api/queries';
import type { FiltersOf } from '../api/types';
import { Downloads } from '../widgets/downloads';

interface Props {
  report: 'awards' | 'bowling' | 'snooker';
  period: FiltersOf<'/v1/reports/awards'>;
  /** What the period is called, where it is given by an id. */
  name?: string;
}

export function ReportDownloads({ report, period, name }: Props) {
  const file = [report, name, period.year, period.from, period.to, period.group].filter(Boolean).join('-');
  return (
    <Downloads
      what={report}
      save={(format) =>
        download(`/v1/reports/${report}`, { query: { ...period, format } }, `${file}.${format}`)
      }
    />
  );
}
