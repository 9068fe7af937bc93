import type { ComponentChildren } from 'preact';
import { messageOf } from '../api/failures';
import type { Asked } from '../live/answers';

export function Loaded<Answer>({
  asked,
  children,
}: {
  asked: Asked<Answer>;
  children: (answer: Answer) => ComponentChildren;
}) {
  if (asked.answer !== undefined) return <>{children(asked.answer)}</>;
  if (!asked.failure) return <p class="loading">Loading…</p>;
  return (
    <p class="notice bad" role="alert">
      {messageOf(asked.failure)}
    </p>
  );
}
