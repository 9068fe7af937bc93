import type { RefObject } from 'preact';
import { useLocation } from 'preact-iso/router';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** How long a page that is gone back to may take to grow to its old height. */
const GROWING_MS = 3_000;

const scrolledTo = new Map<string, number>();

/** Where Back or Forward last led. */
let returnedTo: string | undefined;

const address = () => location.pathname + location.search;

history.scrollRestoration = 'manual';
addEventListener('scroll', () => scrolledTo.set(address(), scrollY));
addEventListener('popstate', () => (returnedTo = address()));

/** A new page starts at its top, with the focus. One that is gone back to is as it was left. */
export function useScrollMemory(main: RefObject<HTMLElement | null>): void {
  const { path, url } = useLocation();
  const shown = useRef(path);
  useLayoutEffect(() => {
    const left = returnedTo === address() ? scrolledTo.get(address()) : 0;
    returnedTo = undefined;
    if (shown.current === path) return void scrolledTo.set(address(), scrollY);
    shown.current = path;
    main.current?.focus({ preventScroll: true });
    const [top, until] = [left ?? 0, Date.now() + GROWING_MS];
    let frame = 0;
    const restore = () => {
      scrollTo(0, top);
      if (scrollY < top - 1 && Date.now() < until) frame = requestAnimationFrame(restore);
    };
    restore();
    return () => cancelAnimationFrame(frame);
  }, [url]);
}
