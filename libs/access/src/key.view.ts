export class NamedKeyView {
  name!: string;
  role!: 'member' | 'viewer' | 'scorer' | 'admin';
  /** Only for a member's key: whom it stands for, as they are known now. */
  player?: string;
  playerId?: string;
}

export class KeyView extends NamedKeyView {
  createdAt!: string;
  revokedAt!: string | null;
  /** It came from a backup, and lets nobody in until it is resumed. */
  paused!: boolean;
}

export class KeyListView {
  items!: KeyView[];
}

export class NewKeyView extends NamedKeyView {
  /** Shown this once: only its hash is stored. */
  key!: string;
}
