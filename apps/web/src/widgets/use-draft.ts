import { useState } from 'preact/hooks';
import { storage } from '../session/storage';

export interface Draft<Value> {
  value: Value;
  change: (changed: Partial<Value>) => void;
  /** Something has been typed, now or before a reload. */
  isBegun: boolean;
  /** Starts again from the blank. */
  discard: () => void;
  /** Counts the discards: a key for fields that keep their own text. */
  attempt: number;
}

/** What is being typed, kept in this browser until it is discarded. */
export function useDraft<Value extends object>(name: string, blank: () => Value): Draft<Value> {
  const place = `draft.${name}`;
  const read = () => storage.getJson(place) as Value | null;
  const [state, setState] = useState(() => ({
    value: read() ?? blank(),
    isBegun: read() !== null,
    attempt: 0,
  }));
  return {
    ...state,
    change(changed) {
      const value = { ...state.value, ...changed };
      storage.put(place, JSON.stringify(value));
      setState({ ...state, value, isBegun: true });
    },
    discard() {
      storage.remove(place);
      setState({ value: blank(), isBegun: false, attempt: state.attempt + 1 });
    },
  };
}
