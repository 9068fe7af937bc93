import { VersionedCommand } from '@scorebook/event-store';
import { Field, kinds } from '@scorebook/fields';

export abstract class FrameCommand extends VersionedCommand {
  @Field(kinds.id, 'The frame.')
  frameId!: string;
}
