import type { ComponentChildren } from 'preact';
import { type Page, pagesOf } from '../api/queries';
import type { Topic } from '../live/answers';
import { useAnswer, useSteady } from '../live/use-answer';
import { useFilters } from './filters';
import { Loaded } from './loaded';

interface Props<Item> {
  /** Everything that `load` depends on. */
  name: unknown[];
  load: (cursor?: string) => Promise<Page<Item>>;
  follows: Topic[];
  empty: string;
  children: (items: Item[]) => ComponentChildren;
}

/** How many pages are on show is kept in the address. */
export function Paged<Item>({ name, load, follows, empty, children }: Props<Item>) {
  const [filters, setFilters] = useFilters();
  const pages = Number(filters.pages) || 1;
  const asked = useSteady(useAnswer([...name, pages], () => pagesOf(load, pages), follows));
  return (
    <Loaded asked={asked}>
      {({ items, next }) => (
        <>
          {items.length > 0 ? children(items) : <p class="empty">{empty}</p>}
          {next && (
            <button class="button more" onClick={() => setFilters({ pages: String(pages + 1) })}>
              Show more
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}
