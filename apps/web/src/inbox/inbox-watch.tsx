import { useQuery } from '../live/use-answer';
import { useCountInMenu } from '../shell/menu-count';

export function InboxWatch() {
  const { counts } = useQuery('/v1/inbox', { query: { limit: 0 } }, ['result']).answer ?? {};
  useCountInMenu(counts && counts.disputed + counts.waiting + counts.overdue);
  return null;
}
