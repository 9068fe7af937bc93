import { useState } from 'preact/hooks';
import { messageOf } from '../api/failures';
import { isEmbedded } from '../shell/embedding';

const FORMATS = [
  ['csv', 'CSV'],
  ['xlsx', 'Excel'],
] as const;

export function Downloads({ what, save }: { what: string; save: (format: 'csv' | 'xlsx') => Promise<void> }) {
  const [failure, setFailure] = useState<unknown>();
  if (isEmbedded) return null;
  return (
    <div class="row unprinted">
      {FORMATS.map(([format, name]) => (
        <button
          key={format}
          class="button small"
          aria-label={`Download ${what} as ${name}`}
          onClick={() => void save(format).then(() => setFailure(undefined), setFailure)}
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
