export class HealthView {
  status!: 'ok';
}

export class CallerView {
  /** Null without a key, under public read; so is the role. */
  name!: string | null;
  role!: 'viewer' | 'scorer' | 'admin' | null;
  /** In the club's time zone. */
  today!: string;
}
