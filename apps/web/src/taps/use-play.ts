import { useLocation } from 'preact-iso/router';
import { useLayoutEffect } from 'preact/hooks';
import { Unanswered } from '../api/failures';
import type { Frame, Game } from '../api/types';
import type { Asked } from '../live/answers';
import { useQuestion } from '../live/use-answer';
import { mayScore } from '../session/caller';
import { lastSeen, rememberSeen } from '../session/last-seen';
import { onTapAnswered } from './outbox';

/** A frame or game, kept up to date; or as it stood at the version that the address gives. */
export function usePlay<Play extends Frame | Game>(
  address: string,
  load: (version?: number) => Promise<Play>,
): Asked<Play> & { isEarlier: boolean } {
  const { query, path } = useLocation();
  const id = address.toLowerCase();
  const version = query.version ? Number(query.version) : undefined;
  const isEarlier = version !== undefined;
  const question = useQuestion([path, version], () => load(version), [id]);
  const { answer, failure } = question.asked.value;

  useLayoutEffect(() => {
    if (isEarlier) return undefined;
    return onTapAnswered((tapped) => {
      if (!tapped) void question.ask();
      else if (tapped.id === id && tapped.version > (question.asked.peek().answer?.version ?? 0))
        question.learn(tapped as Play);
    });
  }, [question]);

  const isOnPad = mayScore() && !isEarlier;
  useLayoutEffect(() => {
    if (answer && isOnPad) rememberSeen(id, answer);
  }, [answer]);
  const standIn =
    !answer && isOnPad && failure instanceof Unanswered ? (lastSeen(id) as Play | undefined) : undefined;
  return { answer: answer ?? standIn, failure, isEarlier };
}
