import { useState } from 'preact/hooks';
import { messageOf } from '../api/failures';
import { download } from '../api/queries';
import type { FiltersOf } from '../api/types';

interface Props {
  report: 'awards' | 'bowling' | 'snooker';
  period: FiltersOf<'/v1/reports/awards'>;
}

const FORMATS = [
  ['csv', 'CSV'],
  ['xlsx', 'Excel'],
] as const;

export function Downloads({ report, period }: Props) {
  const [failure, setFailure] = useState<unknown>();
  const save = (format: 'csv' | 'xlsx') => {
    const name = [report, period.year, period.from, period.to].filter(Boolean).join('-');
    setFailure(undefined);
    download(`/v1/reports/${report}`, { query: { ...period, format } }, `${name}.${format}`).catch(
      setFailure,
    );
  };
  return (
    <div class="row unprinted">
      {FORMATS.map(([format, name]) => (
        <button
          key={format}
          class="button small"
          aria-label={`Download ${report} as ${name}`}
          onClick={() => save(format)}
        >
          ↓ {name}
        </button>
      ))}
      {failure !== undefined && (
        <p class="notice bad" role="alert">
          {messageOf(failure)}
        </p>
      )}
    </div>
  );
}
