import { useEffect } from 'preact/hooks';
import { answerTo } from '../api/client';
import { get } from '../api/queries';
import { askAgain } from '../live/answers';
import { useQuestion } from '../live/use-answer';

// Keys, webhooks and backups are not in the log, so no stream tells of their changes.

const POLL_MS = 5_000;

export function usePolled<Route extends '/v1/keys' | '/v1/webhooks' | '/v1/backups'>(route: Route) {
  const question = useQuestion([route], () => get(route), []);
  useEffect(() => {
    const polling = setInterval(() => void (document.hidden || question.ask()), POLL_MS);
    return () => clearInterval(polling);
  }, [question]);
  return question.asked.value;
}

/** What a call that changes one of them answered, once the page shows the change. */
export async function changeWith<Answer>(call: Parameters<typeof answerTo<Answer>>[0]): Promise<Answer> {
  const answer = await answerTo(call);
  await askAgain();
  return answer;
}
