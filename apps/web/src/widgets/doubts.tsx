import type { Doubt } from '../api/failures';

/** By a doubt's code: a way to put the form right with one press, beside going ahead. */
export type Remedies = Partial<Record<string, [label: string, apply: () => void]>>;

interface Props {
  doubts: Doubt[];
  remedies?: Remedies;
  onAccept: (doubt: Doubt) => void;
  onRemedied: () => void;
}

/** Accepting a code accepts all its doubts, so they share a button. */
export function Doubts({ doubts, remedies, onAccept, onRemedied }: Props) {
  const kinds = doubts.filter((doubt) => doubts.find(({ code }) => code === doubt.code) === doubt);
  return (
    <div class="stack" role="alert">
      {kinds.map((first) => {
        const [label, apply] = remedies?.[first.code] ?? [];
        const remedy = () => {
          apply?.();
          onRemedied();
        };
        return (
          <div key={first.code} class="notice choice">
            {doubts.map(({ code, message }) => code === first.code && <p key={message}>{message}</p>)}
            <div class="row">
              {label && (
                <button type="button" class="button primary" onClick={remedy}>
                  {label}
                </button>
              )}
              <button type="button" class="button" onClick={() => onAccept(first)}>
                {first.goAhead ?? 'Record it as it is'}
              </button>
            </div>
          </div>
        );
      })}
    </div>
  );
}
