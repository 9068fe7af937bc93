import { VersionedCommand } from '@scorebook/event-store';
import { Field } from '@scorebook/fields';
import type { PlayerAnswerView } from '../queries/player.view';
import { playerReference } from './fields';

/** A command to one player. */
export abstract class PlayerCommand<Self> extends VersionedCommand<Self, PlayerAnswerView> {
  @Field(playerReference, 'A name or id.')
  player!: string;
}
