import { useEffect, useRef, useState } from 'preact/hooks';
import { Refused } from '../api/failures';

const RETRY_MS = 2_000;

export interface Asked<Answer> {
  answer?: Answer;
  failure?: unknown;
}

/** Asks again whenever `inputs` change, one request at a time, and keeps the last answer meanwhile. */
export function useAnswer<Answer>(ask: () => Promise<Answer>, inputs: unknown[]): Asked<Answer> {
  const [asked, setAsked] = useState<Asked<Answer>>({});
  const [retries, setRetries] = useState(0);
  const inFlight = useRef(Promise.resolve());
  useEffect(() => {
    let isLatest = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    const onFailure = (failure: unknown) => {
      if (!isLatest) return;
      setAsked(({ answer }) => (failure instanceof Refused ? { failure } : { answer, failure }));
      if (!(failure instanceof Refused)) retry = setTimeout(() => setRetries(retries + 1), RETRY_MS);
    };
    inFlight.current = inFlight.current.then(async () => {
      if (isLatest) await ask().then((answer) => setAsked({ answer }), onFailure);
    });
    return () => {
      isLatest = false;
      clearTimeout(retry);
    };
  }, [...inputs, retries]);
  return asked;
}
