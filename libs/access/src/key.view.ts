export class KeyView {
  name!: string;
  role!: 'viewer' | 'scorer' | 'admin';
  createdAt!: string;
  revokedAt!: string | null;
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
