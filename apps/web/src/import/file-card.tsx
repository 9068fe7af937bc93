import { useEffect, useState } from 'preact/hooks';
import { Refused, messageOf } from '../api/failures';
import { Card } from '../widgets/card';
import { ImportedFile } from './imported-file';
import { type Attempt, type Imported, KINDS, importFile, otherThan } from './importing';
import { MendForm, ReplaceForm } from './mend-form';

function standingOf(imported: Imported): string {
  if ('game' in imported)
    return imported.duplicate ? 'Already recorded' : imported.replaced ? 'Replaced' : 'Imported';
  return imported.imported + imported.replaced > 0 ? 'Imported' : 'Already recorded';
}

export function FileCard({ first, onVerdict }: { first: Attempt; onVerdict: (isRecorded: boolean) => void }) {
  const [attempt, setAttempt] = useState(first);
  const [{ imported, failure }, setOutcome] = useState<{ imported?: Imported; failure?: unknown }>({});
  useEffect(() => {
    importFile(attempt)
      .then(
        (imported) => ({ imported }),
        (failure: unknown) => ({ failure }),
      )
      .then((outcome) => {
        setOutcome(outcome);
        onVerdict('imported' in outcome);
      }, console.error);
  }, [attempt]);
  const retry = (next: Attempt) => {
    setOutcome({});
    setAttempt(next);
  };

  const [tone, standing] = imported
    ? ['good', standingOf(imported)]
    : failure
      ? ['bad', 'Not imported']
      : ['', 'Sending…'];
  return (
    <Card title={attempt.file.name} aside={<span class={`badge ${tone}`}>{standing}</span>}>
      {imported && <ImportedFile imported={imported} />}
      {failure !== undefined && <Remedy attempt={attempt} failure={failure} retry={retry} />}
    </Card>
  );
}

function Remedy({
  failure,
  ...props
}: {
  attempt: Attempt;
  failure: unknown;
  retry: (attempt: Attempt) => void;
}) {
  const { attempt, retry } = props;
  if (!(failure instanceof Refused))
    return (
      <p class="notice bad">
        {messageOf(failure)}{' '}
        <button class="link" onClick={() => retry({ ...attempt })}>
          Send again
        </button>
      </p>
    );
  if (failure.problem.code === 'already-exists') return <ReplaceForm problem={failure.problem} {...props} />;
  const other = otherThan(attempt.kind);
  return (
    <>
      <p class="hint">
        It was read as a {KINDS[attempt.kind]}.{' '}
        <button class="link" onClick={() => retry({ ...attempt, kind: other })}>
          Read it as a {KINDS[other]}
        </button>
      </p>
      <MendForm problem={failure.problem} {...props} />
    </>
  );
}
