import { signal } from '@preact/signals';
import { forgetSeen } from './last-seen';
import { storage } from './storage';

export const key = signal(storage.get('key'));

/** Why whoever is here has to sign in again. */
export const keyTrouble = signal<string | null>(null);

/** The server has asked for a key, perhaps for one thing only, and this browser holds none. */
export const needsKey = signal(false);

export function keepKey(kept: string | null): void {
  if (kept) storage.put('key', kept);
  else storage.remove('key');
  forgetSeen();
  keyTrouble.value = null;
  needsKey.value = false;
  key.value = kept;
}

/** `refused` is null for a request that had no key. */
export function keyWasRefused(refused: string | null): void {
  if (refused !== key.peek()) return;
  if (!refused) needsKey.value = true;
  else {
    keepKey(null);
    keyTrouble.value = 'Your key is not known, or has been revoked. Enter another.';
  }
}

addEventListener('storage', () => (key.value = storage.get('key')));
