import { v4 as newId } from 'uuid';
import { clubTime } from '../api/club-clock';
import type { CommandName } from '../api/types';
import { deliverTaps } from './outbox';
import { type Tap, dropTap, isSlow, keepTap, taps } from './queue';

export interface Scoring<Command> {
  pending: Tap[];
  refused: Tap[];
  /** The pending taps that the record does not show yet. A pad works out from them what to offer next. */
  ahead: Command[];
  isSlow: boolean;
  /** The version that the next tap will expect. */
  version: number;
  /** `seen` is the version when the scorer began, for what takes more than one tap. */
  tap: (label: string, command: Command, about?: { by?: string; seen?: number }) => void;
  /** Clears the refused taps, and records these of them on top of what now stands. */
  settleRefused: (toRecord: Tap[]) => void;
  /** Sends the held taps as they were, so that one which did get through is not recorded twice. */
  tryAgain: () => void;
}

/** What a pad's surround needs, whatever the sport. */
export type Tapping = Omit<Scoring<unknown>, 'tap'>;

export function queueTap(tap: Omit<Tap, 'body' | 'order'>, fields: object, expectedVersion?: number): void {
  const occurredAt = new Date(clubTime()).toISOString();
  const body = { occurredAt, ...fields, commandId: newId(), expectedVersion };
  keepTap({ ...tap, body, order: (taps.value.at(-1)?.order ?? 0) + 1 });
  void deliverTaps();
}

/** The taps on one frame or game, which `subject` names in each command. */
export function scoringOf<Command extends { type: CommandName }>(
  page: string,
  subject: object,
  shownVersion: number,
): Scoring<Command> {
  const own = () => taps.value.filter((tap) => tap.page === page);
  const pending = () => own().filter((tap) => !tap.refusal);
  const refused = own().filter((tap) => tap.refusal);
  const nextVersion = () => (pending().at(-1)?.body.expectedVersion ?? shownVersion - 1) + 1;

  return {
    pending: pending(),
    refused,
    ahead: pending()
      .filter(({ body }) => (body.expectedVersion ?? 0) >= shownVersion)
      .map(({ type, body }) => ({ ...body, type }) as unknown as Command),
    isSlow: pending().length > 0 && isSlow.value,
    version: nextVersion(),
    tap: (label, { type, ...fields }, { by, seen = nextVersion() } = {}) =>
      queueTap({ page, label, by, type }, { ...subject, ...fields }, seen),
    tryAgain() {
      for (const tap of refused) keepTap({ ...tap, refusal: undefined });
      void deliverTaps();
    },
    settleRefused(toRecord) {
      for (const tap of refused) {
        const { label, by, type, opens, body } = tap;
        if (toRecord.includes(tap))
          queueTap({ page, label, by, type, opens }, body, opens ? undefined : nextVersion());
        dropTap(tap);
      }
    },
  };
}
