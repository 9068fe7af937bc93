import type { EventTraits } from '@scorebook/event-store';
import type { Line } from './card';
import type { GameIdentity } from './game-identity';

/** How a game's first event identifies it. */
export interface Heading {
  playedOn: string;
  number: number | null;
  lane?: string;
}

/** What a file or a card gives a game. */
export interface Written {
  lines: Line[];
  lane?: string;
  /** Bowlers who come from another game bring these: the lines that a correction there had overruled. */
  overruled?: Line[];
  importId?: string;
}

export type GameEvent =
  | { type: 'GameStarted'; data: { playerIds: string[] } & Heading }
  | { type: 'GameImported'; data: Heading & Written }
  | { type: 'GameRecorded'; data: Heading & Written }
  | {
      type: 'BallRolled';
      data: { playerId: string; frame: number; roll: number; pins: number; foul?: true; disallowed?: number };
    }
  | { type: 'RollUndone'; data: { reason?: string } }
  | { type: 'BowlerWithdrew'; data: { playerId: string; reason?: string } }
  | { type: 'BowlerJoined'; data: { playerId: string; reason?: string } }
  | { type: 'MoveUndone'; data: { reason?: string } }
  | { type: 'RollsAdded'; data: Written }
  | { type: 'GameRegrouped'; data: Written }
  | { type: 'GameCorrected'; data: Line & { reason: string; importId?: string } }
  | { type: 'GameReplaced'; data: Written & { reason: string } }
  | { type: 'GameAmended'; data: GameIdentity & { playerIds: string[]; reason: string; importId?: string } }
  | { type: 'GameVoided'; data: { reason: string; retracted?: true; importId?: string } }
  | { type: 'GameRestored'; data: { reason: string } };

export const GAME_EVENTS: Record<GameEvent['type'], EventTraits> = {
  GameStarted: {},
  GameImported: {},
  GameRecorded: {},
  BallRolled: { step: true },
  RollUndone: { corrects: true, freeText: ['reason'] },
  BowlerWithdrew: { freeText: ['reason'] },
  BowlerJoined: { freeText: ['reason'] },
  MoveUndone: { corrects: true, freeText: ['reason'] },
  RollsAdded: {},
  GameRegrouped: {},
  GameCorrected: { corrects: true, freeText: ['reason'] },
  GameReplaced: { corrects: true, freeText: ['reason'] },
  GameAmended: { corrects: true, freeText: ['reason'] },
  GameVoided: { corrects: true, freeText: ['reason'] },
  GameRestored: { corrects: true, freeText: ['reason'] },
};
