import type { IdAndNameView } from '../queries/fixture.view';

export class CaptainKeyView {
  player!: string;
  playerId!: string;
  /** The sides that they captain in this competition. */
  entrants!: IdAndNameView[];
  /** The key's. */
  name!: string;
  /** Shown this once. Null if they already had it. */
  key!: string | null;
  /** It signs them in. Null without a new key, or without SCOREBOOK_PUBLIC_URL. */
  link!: string | null;
}

export class CaptainKeysView {
  items!: CaptainKeyView[];
}
