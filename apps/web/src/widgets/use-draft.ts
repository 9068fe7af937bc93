import { signal } from '@preact/signals';
import { useMemo, useState } from 'preact/hooks';
import type { Ticket } from '../api/ticket';
import { storage } from '../session/storage';

/** What a draft rests on, in words: `{ 'Ann, game 1': '150' }`. */
export type Facts = Record<string, string>;

/** The part of the record that a draft would change. */
interface Basis<Seen> {
  now: Seen;
  version: number;
  factsOf: (seen: Seen) => Facts;
}

export interface Draft<Value, Seen = unknown> {
  value: Value;
  change: (changed: Partial<Value>) => void;
  /** Something has been typed, now or before a reload. */
  isBegun: boolean;
  /** Starts again from the blank. */
  discard: () => void;
  /** Counts the discards: a key for fields that keep their own text. */
  attempt: number;
  ticket: { value: Ticket };
  /** The record as the draft was made from it. What is shown and sent follows this, so it cannot slide. */
  seen: Seen;
  /** Each fact that has changed since. */
  changes: string[];
  /** While there are changes it is 0, which nothing has: only a repeat is then answered. */
  expectedVersion?: number;
  /** Keeps what was typed, as if it had been made from the record as it stands. */
  catchUp: () => void;
}

interface Made<Seen> {
  seen?: Seen;
  ticket?: Ticket;
}

const changesBetween = (was: Facts, is: Facts) =>
  Object.keys({ ...was, ...is })
    .filter((fact) => was[fact] !== is[fact])
    .map((fact) => `${fact}: was ${was[fact] ?? 'not there'}, now ${is[fact] ?? 'gone'}`);

/** What is being typed, kept in this browser until it is recorded or discarded. Until then, the blank follows the record. */
export function useDraft<Value extends object, Seen = undefined>(
  name: string,
  blank: () => Value,
  basis?: Basis<Seen>,
): Draft<Value, Seen> {
  const place = `draft.${name}`;
  const kept = useMemo(
    () => signal(storage.getJson(place) as (Value & { made?: Made<Seen> }) | null),
    [place],
  );
  const [attempt, setAttempt] = useState(0);
  const { made, ...typed } = kept.value ?? {};
  const value = { ...blank(), ...typed };
  const changes =
    basis && kept.value
      ? changesBetween(made?.seen ? basis.factsOf(made.seen) : {}, basis.factsOf(basis.now))
      : [];
  const seen = changes.length > 0 ? made?.seen : basis?.now;

  function keep(changed: Partial<Value>, remade: Made<Seen> = {}) {
    const before = kept.peek();
    kept.value = { ...value, ...before, ...changed, made: { ...before?.made, seen, ...remade } };
    storage.put(place, JSON.stringify(kept.peek()));
  }
  return {
    value,
    change: (changed) => keep(changed),
    isBegun: kept.value !== null,
    discard() {
      storage.remove(place);
      kept.value = null;
      setAttempt(attempt + 1);
    },
    attempt,
    ticket: {
      get value() {
        return kept.value?.made?.ticket ?? {};
      },
      set value(ticket) {
        if (ticket.commandId ?? kept.peek()) keep({}, { ticket });
      },
    },
    seen: (seen ?? basis?.now) as Seen,
    changes,
    expectedVersion: changes.length > 0 ? 0 : basis?.version,
    catchUp: () => keep({}, { seen: basis?.now }),
  };
}
