import { signal } from '@preact/signals';
import type { CommandName } from '../api/types';
import { shelf } from '../session/shelf';

export interface Tap {
  /** The address of its frame or game in this app. */
  page: string;
  label: string;
  type: CommandName;
  body: { commandId: string; expectedVersion: number; occurredAt: string };
  order: number;
  /** Set once it is known not to have been recorded. It then waits for its scorer's decision. */
  refusal?: { code: string; detail: string };
}

/** Each has its own place on the shelf, so that two tabs never write over each other's. */
const placeOf = (tap: Tap) => `tap.${tap.body.commandId}`;

const shelved = () =>
  shelf
    .namesFrom('tap.')
    .flatMap((name) => (JSON.parse(shelf.get(name) ?? 'null') as Tap | null) ?? [])
    .sort((one, other) => one.order - other.order);

/** Every tap that Scorebook has not confirmed, oldest first. */
export const taps = signal(shelved());

export function keepTap(tap: Tap): void {
  shelf.put(placeOf(tap), JSON.stringify(tap));
  taps.value = shelved();
}

export function dropTap(tap: Tap): void {
  shelf.remove(placeOf(tap));
  taps.value = shelved();
}

addEventListener('storage', ({ key }) => {
  if (!key || key.includes('.tap.')) taps.value = shelved();
});
