import { warnings } from '../api/post';
import { plainly } from '../api/plain-words';

/** It floats and stays, since the form that brought it about has closed, and often its page has too. */
export const Warnings = () => (
  <div class="notice stack warnings unprinted" role="alert">
    <strong>That is recorded, but look again:</strong>
    {warnings.value.map((warning) => (
      <p key={warning.message}>{plainly(warning)}</p>
    ))}
    <button class="button small" onClick={() => (warnings.value = [])}>
      Dismiss
    </button>
  </div>
);
