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
  hash!: string;
}

export class FeedView {
  items!: EventView[];
}
