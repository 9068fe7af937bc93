import { signal } from '@preact/signals';
import type { CommandName } from '../api/types';
import { storage } from '../session/storage';

export interface Tap {
  /** The address of its frame or game in this app. */
  page: string;
  label: string;
  type: CommandName;
  body: { commandId: string; expectedVersion: number; occurredAt: string };
  order: number;
  /** Set once Scorebook has refused it, or keeps failing on it. It then waits for its scorer's decision. */
  refusal?: { code: string; detail: string };
}

/** Each has its own place in storage, so that two tabs never write over each other's. */
const placeOf = (tap: Tap) => `tap.${tap.body.commandId}`;

const stored = () =>
  storage
    .namesFrom('tap.')
    .flatMap((name) => (storage.getJson(name) as Tap | null) ?? [])
    .sort((one, other) => one.order - other.order);

/** Every tap that Scorebook has not confirmed, oldest first. */
export const taps = signal(stored());

export function keepTap(tap: Tap): void {
  storage.put(placeOf(tap), JSON.stringify(tap));
  taps.value = stored();
}

export function dropTap(tap: Tap): void {
  storage.remove(placeOf(tap));
  taps.value = stored();
}

window.addEventListener('storage', ({ key }) => {
  if (!key || key.includes('.tap.')) taps.value = stored();
});
