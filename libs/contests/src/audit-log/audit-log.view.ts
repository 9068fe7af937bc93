export class ToldEventView {
  position!: number;
  streamId!: string;
  /** What the stream is: frame, match, game, player, season, competition, fixture… */
  kind!: string;
  version!: number;
  type!: string;
  /** Who it is about, like `Ann v Bob`. */
  subject!: string;
  text!: string;
  /** It changes what was recorded before. */
  mends!: boolean;
  reason!: string | null;
  occurredAt!: string;
  recordedAt!: string;
  recordedBy!: string;
}

export class ToldLogView {
  items!: ToldEventView[];
  next!: string | null;
}
