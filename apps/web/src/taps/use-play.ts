import { useLocation } from 'preact-iso/router';
import { useLayoutEffect } from 'preact/hooks';
import { Unanswered } from '../api/failures';
import type { Frame, Game } from '../api/types';
import type { Asked } from '../live/answers';
import { useQuestion } from '../live/use-answer';
import { keep, kept } from './kept';
import { onTapAnswered } from './outbox';
import { openingOf } from './queue';

/** A frame or game, kept up to date; or as it stood at the version that the address gives. */
export function usePlay<Play extends Frame | Game>(
  address: string,
  load: (version?: number) => Promise<Play>,
): Asked<Play> & { isEarlier: boolean } {
  const { query, path } = useLocation();
  const id = address.toLowerCase();
  const version = query.version ? Number(query.version) : undefined;
  const isEarlier = version !== undefined;
  const question = useQuestion(
    [path, version],
    async () => (isEarlier ? load(version) : keep(id, await load())),
    [id],
  );
  const { answer, failure } = question.asked.value;

  useLayoutEffect(() => {
    if (isEarlier) return undefined;
    return onTapAnswered((tapped) => {
      if (!tapped) void question.ask();
      else if (tapped.id === id && tapped.version > (question.asked.peek().answer?.version ?? 0))
        question.learn(tapped as Play);
    });
  }, [question]);

  if (isEarlier) return { answer, failure, isEarlier };
  // Taps may have been answered while another page was on show.
  const seen = failure instanceof Unanswered ? (kept(id) as Play | undefined) : undefined;
  const latest = seen && seen.version > (answer?.version ?? 0) ? seen : answer;
  return { answer: latest ?? (openingOf(id)?.frame as Play | undefined), failure, isEarlier };
}
