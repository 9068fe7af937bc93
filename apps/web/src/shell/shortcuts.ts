/** Pressing a key presses the button whose `data-keys` names it, so a shortcut is open exactly when its button is. */
export function pressShortcut(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isArrow = event.key.startsWith('Arrow');
  const typing = isArrow ? 'input, select, textarea, .scroller' : 'input:not([type=range]), select, textarea';
  if (event.target instanceof Element && event.target.matches(typing)) return;
  const within = document.querySelector('dialog[open]') ?? document;
  const button = [...within.querySelectorAll<HTMLButtonElement>('button[data-keys]:enabled')].find(
    ({ dataset }) => dataset.keys?.split(' ').includes(event.key.toLowerCase()),
  );
  if (!button) return;
  event.preventDefault();
  // A key held down may run through a replay, but must never score twice.
  if (isArrow || !event.repeat) button.click();
}
