import { type Card, cardOn } from './card';
import type { GameIdentity } from './game-identity';
import type { Delivery, Move } from './order-of-play';

/** Which game it is, and who bowled what: all that a file can state. */
export interface Scoresheet extends GameIdentity {
  playerIds: string[];
  cards: Card[];
}

export interface Game extends Scoresheet {
  position: number;
  /** Bowled ball by ball, read from a file, or entered as totals. */
  source: 'live' | 'imported' | 'recorded';
  deliveries: Delivery[];
  moves: Move[];
  voided: boolean;
  finishedAt: string | null;
  /** Of the last event that gave, changed or took away its result; null if it never had one. */
  resultPosition: number | null;
  /** When its result was last changed, after it first had one. */
  correctedAt?: string;
  /** What it was before it was mended, oldest first. */
  earlier: Version[];
  /** The lines that were corrected in Scorebook, and not by a file. */
  overruled: { playerId: string; card: Card }[];
  /** It is void as if it had never been: its import was undone, or its bowlers have all moved to other games. */
  retracted?: true;
  /** The import that made it. Those of earlier releases have no id, and are told apart by their time. */
  broughtBy?: string;
  /** The latest import to change it, and the game that it found. */
  lastImport?: { id: string; found: Game };
}

export interface Version extends Scoresheet {
  /** For one from before an amendment: who has each of its places now. */
  became?: string[];
}

/** As much of a game as it takes to show it. */
export type ShownGame = Scoresheet &
  Pick<Game, 'source' | 'voided' | 'finishedAt'> &
  Partial<Pick<Game, 'deliveries' | 'moves' | 'correctedAt'>>;

export function statusOf(game: Pick<Game, 'voided' | 'finishedAt'>): 'in-progress' | 'finished' | 'void' {
  if (game.voided) return 'void';
  return game.finishedAt ? 'finished' : 'in-progress';
}

/** Every scoresheet that a game has had, the present one first. */
export const versionsOf = (game: Game): Version[] => [game, ...game.earlier];

/** All who were ever in it, by the ids that they were recorded with. */
export const everyoneIn = (game: Game): string[] => [
  ...new Set(versionsOf(game).flatMap((sheet) => sheet.playerIds)),
];

export const BLANK_CARD = cardOn({ rolls: [] });

export const cardAt = ({ cards }: Pick<Game, 'cards'>, seat: number): Card => cards[seat] ?? BLANK_CARD;
