/** Settled at the start, so that no change of address can bring a control into a frame. */
export const isEmbedded = new URLSearchParams(location.search).has('embed') || self !== top;

/** The frame keeps what its site put there, and a link opens the whole app in a tab of its own. */
export function openLinkOutside({ target }: MouseEvent): void {
  if (target instanceof Element) target.closest('a')?.setAttribute('target', '_blank');
}
