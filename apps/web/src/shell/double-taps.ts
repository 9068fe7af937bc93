const DOUBLE_TAP_MS = 450;
const THUMB_PX = 32;

let last: MouseEvent | undefined;

/**
 * A second tap on the spot where a button was just pressed is the same tap, whatever has appeared there since.
 * A button that is meant to be pressed in quick succession has `data-repeats`.
 */
export function ignoreDoubleTap(event: MouseEvent): void {
  const isByKeyboard = event.detail === 0;
  if (isByKeyboard) return;
  if (
    last &&
    event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < THUMB_PX
  ) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const isOnButton = event.target instanceof Element && event.target.closest('button:not([data-repeats])');
  last = isOnButton ? event : undefined;
}
