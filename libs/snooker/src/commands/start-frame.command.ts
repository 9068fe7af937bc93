import { type AboutCommand, VersionedCommand } from '@scorebook/event-store';
import { OptionalField, kinds } from '@scorebook/fields';
import type { Pair } from '../domain';
import { frameId, handicaps, reds, twoPlayers } from './fields';

export class StartFrame extends VersionedCommand {
  static readonly about: AboutCommand = {
    summary: "Start a frame on its own, or a match's next frame",
    role: 'scorer',
    example: { frameId, players: ['Ann', 'Bob'] },
  };

  @OptionalField(kinds.id, 'An id of your choosing.')
  frameId?: string;

  @OptionalField(twoPlayers, 'Names or ids; the first breaks off.')
  players?: Pair<string>;

  @OptionalField(kinds.date, 'The day played; today by default.')
  playedOn?: string;

  @OptionalField(reds, 'How many reds; 15 by default.')
  reds?: number;

  @OptionalField(handicaps, "Each player's starting score, which may be negative.")
  handicaps?: Pair<number>;

  @OptionalField(
    kinds.id,
    'Instead of players, day, reds and handicaps: the match, whose version expectedVersion then is.',
  )
  matchId?: string;
}
