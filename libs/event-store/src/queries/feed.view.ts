export class EventView {
  position!: number;
  streamId!: string;
  version!: number;
  type!: string;
  schemaVersion!: number;
  data!: object;
  occurredAt!: string;
  recordedAt!: string;
  /** The name of the key that caused it. */
  recordedBy!: string;
  /** Only for a member's key: whom it stands for, as they are known now. Neither is in the log, or hashed. */
  player?: string;
  playerId?: string;
  hash!: string;
  /** A text in it names an erased player and has been replaced, so its hash cannot be checked. Never for an admin. */
  withheld?: boolean;
}

export class FeedView {
  items!: EventView[];
}
