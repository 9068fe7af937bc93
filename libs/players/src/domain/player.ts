import type { Aggregate } from '@scorebook/event-store';
import { foldName } from './name';

/** A player's time in a group. Null leaves that end open. */
export interface Membership {
  group: string;
  from: string | null;
  to: string | null;
}

/** A name appears in the log only as a salted digest, so destroying the name and its salt leaves the chain whole. */
export type PlayerEvent =
  | { type: 'PlayerRegistered'; data: { nameDigest: string } }
  | { type: 'PlayerRenamed'; data: { nameDigest: string; reason?: string } }
  | { type: 'PlayerAliasAdded'; data: { nameDigest: string } }
  | { type: 'PlayerNameRemoved'; data: { nameDigest: string; importId?: string } }
  | { type: 'PlayerJoinedGroup'; data: Membership }
  | { type: 'PlayerLeftGroup'; data: { group: string } }
  | { type: 'PlayerMerged'; data: { into: string; reason?: string } }
  | { type: 'PlayerAbsorbed'; data: { from: string; reason?: string } }
  | { type: 'PlayerUnmerged'; data: { from: string; into: string | null; reason: string } }
  | { type: 'PlayerReleased'; data: { playerId: string; reason: string } }
  | { type: 'PlayerErased'; data: { number: number; reasonsAt?: number[] } };

interface Merge {
  into: string;
  position: number;
  /** Those that the merged id had then. */
  memberships: Membership[];
}

export interface Player {
  /** The names that this id has been shown under and still has; the last is the one shown now. */
  nameDigests: string[];
  /** Where in the log they were registered. */
  position: number;
  memberships: Membership[];
  /** The merges that this id is still in, oldest first: its own, then those of whoever it was merged into. */
  merges: Merge[];
  /** Those merged into this one, each of whom may have absorbed others before. */
  absorbed: string[];
  erasedNumber: number | null;
  /** The import that registered them was undone, and their only name went with it. */
  isRemoved?: boolean;
  /** Where the reasons that named them stand in the log. */
  withheld: number[];
}

const UNREGISTERED: Player = {
  nameDigests: [],
  position: 0,
  memberships: [],
  merges: [],
  absorbed: [],
  erasedNumber: null,
  withheld: [],
};

export const playerAggregate: Aggregate<Player, PlayerEvent> = {
  noun: 'player',
  events: {
    PlayerRegistered: {},
    PlayerRenamed: { corrects: true, freeText: ['reason'] },
    PlayerAliasAdded: {},
    PlayerNameRemoved: { corrects: true },
    PlayerJoinedGroup: { freeText: ['group'] },
    PlayerLeftGroup: { corrects: true, freeText: ['group'] },
    PlayerMerged: { corrects: true, freeText: ['reason'] },
    PlayerAbsorbed: { corrects: true, freeText: ['reason'] },
    PlayerUnmerged: { corrects: true, freeText: ['reason'] },
    PlayerReleased: { corrects: true, freeText: ['reason'] },
    PlayerErased: { corrects: true },
  },

  evolve(player = UNREGISTERED, { type, data }, { position }) {
    const { nameDigests, memberships, merges, absorbed } = player;
    switch (type) {
      case 'PlayerRegistered':
        return { ...player, nameDigests: [data.nameDigest], position };
      case 'PlayerRenamed':
        return { ...player, nameDigests: [...nameDigests, data.nameDigest] };
      case 'PlayerAliasAdded':
        return player;
      case 'PlayerNameRemoved':
        return {
          ...player,
          nameDigests: nameDigests.filter((digest) => digest !== data.nameDigest),
          ...(data.importId && { isRemoved: true }),
        };
      case 'PlayerJoinedGroup':
        return { ...player, memberships: [...without(player, data.group), data] };
      case 'PlayerLeftGroup':
        return { ...player, memberships: without(player, data.group) };
      case 'PlayerMerged':
        return { ...player, merges: [...merges, { into: data.into, position, memberships }] };
      case 'PlayerAbsorbed':
        return { ...player, absorbed: [...absorbed, data.from] };
      case 'PlayerUnmerged':
        return { ...player, merges: merges.slice(0, mergesKept(player, data.into)) };
      case 'PlayerReleased':
        return { ...player, absorbed: absorbed.filter((id) => id !== data.playerId) };
      case 'PlayerErased':
        return { ...player, memberships: [], erasedNumber: data.number, withheld: data.reasonsAt ?? [] };
    }
  },
};

export const keysOfPlayer = ({ erasedNumber }: Player): string[] =>
  erasedNumber === null ? ['player'] : ['player', 'erased player', `erased player ${erasedNumber}`];

/** The player that a merged id stands for now. */
export const survivorOf = ({ merges }: Player): string | undefined => merges.at(-1)?.into;

/** How many of an id's merges stand once it is parted, with `into` as its survivor or with none. */
const mergesKept = ({ merges }: Player, into: string | null): number =>
  merges.findIndex((merge) => merge.into === into) + 1;

/** The groups that an id was taken out of during the merges that parting it undoes. */
export function membershipsLost(player: Player, into: string | null): Membership[] {
  const before = player.merges[mergesKept(player, into)]?.memberships ?? [];
  return before.filter(({ group }) => !membershipOf(player, group));
}

export function membershipOf({ memberships }: Player, group: string): Membership | undefined {
  return memberships.find((membership) => foldName(membership.group) === foldName(group));
}

function without(player: Player, group: string): Membership[] {
  const ended = membershipOf(player, group);
  return player.memberships.filter((membership) => membership !== ended);
}
