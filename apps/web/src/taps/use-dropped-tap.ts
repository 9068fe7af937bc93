import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { DROPPED_TAP } from '../shell/double-taps';

/** The key whose press was taken for half of a double tap, until play has moved on from `version`. */
export function useDroppedTap(keys: RefObject<HTMLElement | null>, version: number) {
  const [dropped, setDropped] = useState<{ key: HTMLButtonElement; version: number }>();
  useLayoutEffect(() => {
    const pad = keys.current;
    const notice = ({ target: key }: Event) => {
      if (key instanceof HTMLButtonElement && !key.closest('dialog')) setDropped({ key, version });
    };
    pad?.addEventListener(DROPPED_TAP, notice);
    return () => pad?.removeEventListener(DROPPED_TAP, notice);
  });
  if (dropped?.version !== version) return undefined;
  const { key } = dropped;
  return {
    name: key.getAttribute('aria-label') ?? key.textContent,
    take: () => {
      setDropped(undefined);
      key.click();
    },
  };
}
