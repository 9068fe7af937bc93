import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/**
 * A replay is no use without its board. If the page's own is off the screen when the controls are used, another is
 * needed just above them. The controls stay under the thumb, whatever grows or shrinks above.
 */
export function useBoardInSight() {
  const controls = useRef<HTMLDivElement>(null);
  const [held, setHeld] = useState<{ top: number; needsBoard: boolean }>();
  const topOfControls = () => controls.current?.getBoundingClientRect().top ?? 0;

  useLayoutEffect(() => {
    if (!held) return;
    scrollBy(0, topOfControls() - held.top);
    if (held.needsBoard) controls.current?.previousElementSibling?.scrollIntoView({ block: 'nearest' });
  }, [held]);

  function holdStill() {
    const top = topOfControls();
    const board = document.querySelector('.at-play')?.getBoundingClientRect();
    // The arrow keys work from further up the page, too.
    if (board && top < innerHeight) setHeld({ top, needsBoard: Boolean(held?.needsBoard) || board.top < 0 });
  }
  return { controls, needsBoard: held?.needsBoard, holdStill };
}
