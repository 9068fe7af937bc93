export class KeyView {
  name!: string;
  role!: 'viewer' | 'scorer' | 'admin';
  createdAt!: string;
  revokedAt!: string | null;
  /** It came from a backup, and lets nobody in until it is resumed. */
  paused!: boolean;
}

export class KeyListView {
  items!: KeyView[];
}

export class NewKeyView {
  name!: string;
  role!: 'viewer' | 'scorer' | 'admin';
  /** Shown this once: only its hash is stored. */
  key!: string;
}
