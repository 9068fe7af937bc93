import { ReceiptView, WarningView } from '@scorebook/event-store';

export class MembershipView {
  group!: string;
  /** Null leaves that end open. */
  from!: string | null;
  to!: string | null;
}

export class MergedPlayerView {
  id!: string;
  /** The name that they were shown under; null if it has been removed. */
  name!: string | null;
}

export class PlayerView {
  id!: string;
  version!: number;
  name!: string;
  /** Their other names, which still match. Empty for a visitor. */
  aliases!: string[];
  erased!: boolean;
  /** The groups that they are in at any time. Absent for a visitor. */
  groups?: string[];
  /** The same groups, with their dates. Absent for a visitor. */
  memberships?: MembershipView[];
  /** The players who were merged into this one, and can be parted from them. Absent for a visitor. */
  merged?: MergedPlayerView[];
}

export class PlayerPageView {
  items!: PlayerView[];
  next!: string | null;
}

export class PlayerAnswerView extends ReceiptView {
  player!: PlayerView;
  newPlayers?: string[];
  warnings?: WarningView[];
}

export class MentionView {
  /** Of the event that holds it. For a key's name, that of the first event it recorded, or 0 if there is none. */
  position!: number;
  text!: string;
}

export class ErasureAnswerView extends PlayerAnswerView {
  /** Each reason, and each name of a team, competition, award or key, with a word of one of their names in it. */
  mentions!: MentionView[];
}

/** Void play is left out. A match's frames are among the frames. */
export class PlayCountView {
  matches!: number;
  frames!: number;
  games!: number;
}

export class MergeAnswerView extends PlayerAnswerView {
  /** The play that the survivor gains. */
  moved?: PlayCountView;
  /** The play that the survivor already had. */
  kept?: PlayCountView;
}

export class UnmergeAnswerView extends PlayerAnswerView {
  survivor!: PlayerView;
  /** What was recorded while they were merged, and stays with the survivor. */
  playedSince!: PlayCountView;
}

export class GroupMemberView {
  playerId!: string;
  name!: string;
  from!: string | null;
  to!: string | null;
}

export class GroupView {
  name!: string;
  members!: GroupMemberView[];
}

export class GroupListView {
  items!: GroupView[];
}
