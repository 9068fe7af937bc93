import { hash, randomBytes } from 'node:crypto';
import type { PlayerNameModel } from '@scorebook/database';
import { type SideTable, type UnitOfWork, WHOLE_TABLE } from '@scorebook/event-store';
import { foldName, tidyName } from './domain/name';
import { playerAggregate } from './domain/player';
import { type Outline, looksLike, outlineOf } from './likeness';

export const NAMES: SideTable<PlayerNameModel> = {
  name: 'internal.player_names',
  by: ['digest', 'folded', 'player_id', WHOLE_TABLE],
  fresh: 'digest',
};

export const digestOfName = (salt: string, name: string): string => hash('sha256', `${salt}\n${name}\n`);

/** Stores a name outside the log, and gives the digest that stands for it inside. */
export function storeName(unit: UnitOfWork, playerId: string, given: string): PlayerNameModel {
  const [name, salt] = [tidyName(given), randomBytes(16).toString('hex')];
  const row = { digest: digestOfName(salt, name), player_id: playerId, name, folded: foldName(name), salt };
  unit.insert(NAMES, row);
  return row;
}

/** Destroys a name, and records that it was meant to go. */
export async function removeName(unit: UnitOfWork, { digest, player_id }: PlayerNameModel): Promise<void> {
  const stream = await unit.get(playerAggregate, player_id);
  unit.append(playerAggregate, stream, { type: 'PlayerNameRemoved', data: { nameDigest: digest } });
  await unit.delete(NAMES, 'digest', [digest]);
}

/** The stored names that match this one. They all belong to one player, under one id or several. */
export const spellingsOf = (unit: UnitOfWork, name: string): Promise<PlayerNameModel[]> =>
  unit.rowsWith(NAMES, 'folded', [foldName(name)]);

export const namesOf = (unit: UnitOfWork, recordedIds: string[]): Promise<PlayerNameModel[]> =>
  unit.rowsWith(NAMES, 'player_id', recordedIds);

/** Every new name in a file is held against every known one. */
const outlines = new WeakMap<PlayerNameModel, Outline>();

/** The recorded ids of those who have a name very close to this one. */
export async function lookalikesOf(unit: UnitOfWork, name: string): Promise<string[]> {
  const outline = outlineOf(foldName(name));
  const alike = (await unit.rowsWith(NAMES, WHOLE_TABLE, [''])).filter((known) => {
    if (!outlines.has(known)) outlines.set(known, outlineOf(known.folded));
    return looksLike(outline, outlines.get(known) as Outline);
  });
  return alike.map((known) => known.player_id);
}
