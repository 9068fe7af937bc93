import { signal } from '@preact/signals';
import type { CommandName, Frame, Match } from '../api/types';
import { storage } from '../session/storage';

/** A match, with what it takes to find its live frame and to start the next with no connection. */
export interface MatchInPlay extends Match {
  /** The ids of the frames that are not void. */
  counted: string[];
  /** Known to a scorer. */
  reds?: number;
}

export interface Tap {
  /** The address of its frame, game or fixture in this app. */
  page: string;
  label: string;
  /** Whose stroke or roll it is. */
  by?: string;
  /** If it is a captain's word on a card: whose. No other key may send it. */
  captainId?: string;
  type: CommandName;
  body: { commandId: string; expectedVersion?: number; occurredAt?: string };
  order: number;
  /** If it starts a frame: that frame and its match, which stand in for the record until it is there. */
  opens?: { frame: Frame; match: MatchInPlay };
  /** How many frames its match had. No version could say so, since the taps before it change the match's. */
  place?: number;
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

/** Taps have waited long enough for the scorer to be told. */
export const isSlow = signal(false);

export const openingOf = (frameId: string) =>
  taps.value.find(({ opens }) => opens?.frame.id === frameId)?.opens;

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
