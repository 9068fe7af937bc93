const DOUBLE_TAP_MS = 450;
const THUMB_PX = 32;

/** Sent to the button that a second tap landed on, since it may have been meant after all. */
export const DROPPED_TAP = 'droppedtap';

let last: { press: MouseEvent; button: Element } | undefined;

/**
 * A second tap on the spot where a button was just pressed is the same tap, whatever has appeared there since.
 * A button that is meant to be pressed in quick succession has `data-repeats`.
 */
export function ignoreDoubleTap(event: MouseEvent): void {
  const isByKeyboard = event.detail === 0;
  if (isByKeyboard) return;
  const button = event.target instanceof Element && event.target.closest('button:not([data-repeats])');
  if (
    last &&
    event.timeStamp - last.press.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.clientX - last.press.clientX, event.clientY - last.press.clientY) < THUMB_PX
  ) {
    event.preventDefault();
    event.stopImmediatePropagation();
    // What lay under a dialog that has closed was never aimed at.
    if (button && last.button.isConnected) button.dispatchEvent(new Event(DROPPED_TAP, { bubbles: true }));
    return;
  }
  last = button ? { press: event, button } : undefined;
}
