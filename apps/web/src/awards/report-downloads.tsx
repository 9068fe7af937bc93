import { download } from '../api/queries';
import type { FiltersOf } from '../api/types';
import { Downloads } from '../widgets/downloads';

interface Props {
  report: 'awards' | 'bowling' | 'snooker';
  period: FiltersOf<'/v1/reports/awards'>;
}

export function ReportDownloads({ report, period }: Props) {
  const name = [report, period.year, period.from, period.to].filter(Boolean).join('-');
  return (
    <Downloads
      what={report}
      save={(format) =>
        download(`/v1/reports/${report}`, { query: { ...period, format } }, `${name}.${format}`)
      }
    />
  );
}
