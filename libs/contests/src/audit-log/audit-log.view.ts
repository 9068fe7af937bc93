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
  /** Only where it mends a frame, match, game or fixture: what stood, like `Ann 171`. */
  before?: string;
  /** And what it left, like `Ann 191`. */
  after?: string;
  occurredAt!: string;
  recordedAt!: string;
  recordedBy!: string;
  /** Only for a member's key: whom it stands for, as they are known now. */
  player?: string;
  playerId?: string;
}

export class ToldLogView {
  items!: ToldEventView[];
  next!: string | null;
}
