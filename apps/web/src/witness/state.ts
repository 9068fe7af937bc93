import { signal } from '@preact/signals';
import type { ALARMS, Kept } from '@proofs/witness';
import { storage } from '../session/storage';

/** What this browser remembers as a witness of the log. */
export interface Witnessed {
  askedAt?: number;
  kept?: Kept;
  /** When `kept` was found sound. */
  checkedAt?: string;
  alarm?: { kind: keyof typeof ALARMS; seen?: string; isDismissed?: boolean };
}

const read = () => (storage.getJson('witness') ?? {}) as Witnessed;

export const witnessed = signal(read());

export function note(changed: Witnessed): void {
  storage.put('witness', JSON.stringify({ ...read(), ...changed }));
  witnessed.value = read();
}

export const isAlarmed = () => witnessed.value.alarm !== undefined && !witnessed.value.alarm.isDismissed;

window.addEventListener('storage', ({ key }) => key?.endsWith('witness') && (witnessed.value = read()));
