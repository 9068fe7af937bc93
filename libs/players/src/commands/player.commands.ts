import { type AboutCommand, Command, VersionedCommand } from '@scorebook/event-store';
import { Field, OptionalField, kinds } from '@scorebook/fields';
import { newName, playerReference } from './fields';

export class RegisterPlayer extends Command {
  static readonly about: AboutCommand = {
    summary: 'Register a player before they have played',
    role: 'scorer',
    example: { name: 'Ann Archer' },
  };

  @OptionalField(kinds.id, 'An id of your choosing.')
  playerId?: string;

  @Field(newName, 'The name to show.')
  name!: string;
}

export class RenamePlayer extends VersionedCommand {
  static readonly about: AboutCommand = {
    summary: 'Change the name shown; the old one keeps matching',
    role: 'admin',
    example: { player: 'Ann Archer', name: 'Ann Fletcher' },
  };

  @Field(playerReference, 'A name or id.')
  player!: string;

  @Field(newName, 'The name to show from now on.')
  name!: string;
}

export class MergePlayers extends VersionedCommand {
  static readonly about: AboutCommand = {
    summary: "Give one player's results and names to another, unless they ever met",
    role: 'admin',
    example: { from: 'Wil', into: 'Wilhelmina' },
  };

  @Field(playerReference, 'The player who goes.')
  from!: string;

  @Field(playerReference, 'The player who stays, and whose version expectedVersion is.')
  into!: string;
}

export class ErasePlayer extends VersionedCommand {
  static readonly about: AboutCommand = {
    summary: "Destroy a player's names; their results stay, under a placeholder",
    role: 'admin',
    example: { player: 'Wilhelmina' },
  };

  @Field(playerReference, 'A name or id.')
  player!: string;
}
