export class HealthView {
  status!: 'ok';
}

export class CaptaincyView {
  competitionId!: string;
  entrantId!: string;
}

export class CallerView {
  /** Null without a key, under public read; so is the role. */
  name!: string | null;
  role!: 'member' | 'viewer' | 'scorer' | 'admin' | null;
  /** In the club's time zone. */
  today!: string;
  /** SCOREBOOK_PUBLIC_URL, without a slash at its end. */
  publicUrl!: string | null;
  /** Only for a member: whom the key stands for, as they are known now. */
  player?: string;
  playerId?: string;
  /** Only for a member: the sides that they act for, in open competitions. */
  captainOf?: CaptaincyView[];
}
