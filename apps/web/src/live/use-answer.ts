import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { get } from '../api/queries';
import type { AnswerTo, ParamsOf, Query } from '../api/types';
import { key } from '../session/key';
import { type Asked, type Question, type Topic, questionNamed, show } from './answers';

/** `name` holds everything that `load` depends on, so one question's answer is never shown for another. */
export function useQuestion<Answer>(
  name: unknown[],
  load: () => Promise<Answer>,
  follows: Topic[],
): Question<Answer> {
  const text = JSON.stringify(name);
  // What one key was shown leaves the screen with it.
  const question = useMemo(() => questionNamed(text, load), [text, key.value]);
  useLayoutEffect(() => show(question, follows), [question, follows.join()]);
  return question;
}

/** What `load` gives, loaded again whenever a name or one of the topics changes. */
export const useAnswer = <Answer>(name: unknown[], load: () => Promise<Answer>, follows: Topic[]) =>
  useQuestion(name, load, follows).asked.value;

/** The same, for a single route. */
export const useQuery = <Route extends Query>(
  route: Route,
  params: ParamsOf<Route>,
  follows: Topic[],
): Asked<AnswerTo<Route>> => useAnswer([route, params], () => get(route, params), follows);

/** Leaves the last question's answer up until the next is answered or fails: for a list that grows or narrows. */
export function useSteady<Answer>(asked: Asked<Answer>): Asked<Answer> {
  const last = useRef(asked);
  if (asked.answer !== undefined || asked.failure) last.current = asked;
  return last.current;
}
