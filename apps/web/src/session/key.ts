import { signal } from '@preact/signals';
import { shelf } from './shelf';

export const key = signal(shelf.get('key'));

/** Why whoever is here has to sign in again. */
export const keyTrouble = signal<string | null>(null);

export function keepKey(kept: string | null): void {
  if (kept) shelf.put('key', kept);
  else shelf.remove('key');
  keyTrouble.value = null;
  key.value = kept;
}

export function keyWasRefused(refused: string | null): void {
  if (!refused || refused !== key.peek()) return;
  keepKey(null);
  keyTrouble.value = 'Your key is not known, or has been revoked. Enter another.';
}

addEventListener('storage', () => (key.value = shelf.get('key')));
