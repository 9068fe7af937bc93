import { mayScore } from '../session/caller';
import { lastSeen, rememberSeen } from '../session/last-seen';

/** Keeps an answer that a scorer's pad will need after a reload with no connection. */
export function keep<Answer>(name: string, answer: Answer): Answer {
  if (mayScore()) rememberSeen(name, answer);
  return answer;
}

export const kept = (name: string): unknown => (mayScore() ? lastSeen(name) : undefined);
