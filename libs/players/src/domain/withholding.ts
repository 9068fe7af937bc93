import type { Aggregate, StandIn } from '@scorebook/event-store';

/** Free text is hashed into the log, so it cannot be erased. This says what is shown in its place. */
export interface Withholding {
  /** Whose erasure it was for. */
  playerId: string;
  standIns: StandIn[];
}

export interface WithholdingEvent {
  type: 'TextsWithheld';
  data: Withholding;
}

export const withholdingAggregate: Aggregate<Withholding, WithholdingEvent> = {
  noun: 'withholding',
  events: { TextsWithheld: {} },
  evolve: (_before, { data }) => data,
  isSettled: () => true,
};

/** For any text whose aggregate has nothing better to show. */
export const WITHHELD = 'withheld, since it names an erased player';
