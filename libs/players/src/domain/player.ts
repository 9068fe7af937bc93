import type { Aggregate } from '@scorebook/event-store';

/** A name appears in the log only as a salted digest, so destroying the name and its salt leaves the chain whole. */
export type PlayerEvent =
  | { type: 'PlayerRegistered'; data: { nameDigest: string } }
  | { type: 'PlayerRenamed'; data: { nameDigest: string } }
  | { type: 'PlayerMerged'; data: { into: string } }
  | { type: 'PlayerAbsorbed'; data: { from: string } }
  | { type: 'PlayerErased'; data: { number: number } };

export interface Player {
  /** Every name this id was given; the last is the one shown. */
  nameDigests: string[];
  /** Where in the log they were registered. */
  position: number;
  mergedInto: string | null;
  /** Those merged into this one, each of whom may have absorbed others before. */
  absorbed: string[];
  erasedNumber: number | null;
}

const UNREGISTERED: Player = {
  nameDigests: [],
  position: 0,
  mergedInto: null,
  absorbed: [],
  erasedNumber: null,
};

export const playerAggregate: Aggregate<Player, PlayerEvent> = {
  noun: 'player',
  schemaVersions: {
    PlayerRegistered: 1,
    PlayerRenamed: 1,
    PlayerMerged: 1,
    PlayerAbsorbed: 1,
    PlayerErased: 1,
  },
  isSettled: () => true,
  evolve(player = UNREGISTERED, { type, data }, { position }) {
    switch (type) {
      case 'PlayerRegistered':
        return { ...player, nameDigests: [data.nameDigest], position };
      case 'PlayerRenamed':
        return { ...player, nameDigests: [...player.nameDigests, data.nameDigest] };
      case 'PlayerMerged':
        return { ...player, mergedInto: data.into };
      case 'PlayerAbsorbed':
        return { ...player, absorbed: [...player.absorbed, data.from] };
      case 'PlayerErased':
        return { ...player, erasedNumber: data.number };
    }
  },
};

/** After an erasure, the backups that the server made before it are kept so long, in case it was a mistake. */
export const DAYS_NAME_STAYS_IN_BACKUPS = 7;
