import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { type Page, pagesOf } from '../api/queries';
import { useAnswer } from '../live/use-answer';
import { Loaded } from './loaded';

interface Props<Item> {
  load: (cursor?: string) => Promise<Page<Item>>;
  /** The pages on show are loaded again when these change. */
  inputs: unknown[];
  empty: string;
  children: (items: Item[]) => ComponentChildren;
}

export function Paged<Item>({ load, inputs, empty, children }: Props<Item>) {
  const [pages, setPages] = useState(1);
  const asked = useAnswer(() => pagesOf(load, pages), [...inputs, pages]);
  return (
    <Loaded asked={asked}>
      {({ items, next }) => (
        <>
          {items.length > 0 ? children(items) : <p class="empty">{empty}</p>}
          {next && (
            <button class="button more" onClick={() => setPages(pages + 1)}>
              Show more
            </button>
          )}
        </>
      )}
    </Loaded>
  );
}
