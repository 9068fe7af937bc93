import { hash, randomBytes } from 'node:crypto';
import type { PlayerNameModel } from '@scorebook/database';
import { Memo, type UnitOfWork } from '@scorebook/event-store';
import { foldName, tidyName } from './domain/name';
import { playerAggregate } from './domain/player';
import { type Outline, looksLike, outlineOf } from './likeness';

export const NAMES = 'internal.player_names';

/** A list that a new name can join without its being copied. */
interface KnownNames {
  first?: { playerId: string; outline: Outline; rest: KnownNames };
}

const ALL_NAMES = new Memo<KnownNames>('all names');

export const digestOfName = (salt: string, name: string): string => hash('sha256', `${salt}\n${name}\n`);

/** Stores a name outside the log, and gives the digest that stands for it inside. */
export function storeName(unit: UnitOfWork, playerId: string, given: string): PlayerNameModel {
  const [name, salt] = [tidyName(given), randomBytes(16).toString('hex')];
  const row = { digest: digestOfName(salt, name), player_id: playerId, name, folded: foldName(name), salt };
  unit.insert(NAMES, row);
  const known = ALL_NAMES.get(unit, '');
  if (known) ALL_NAMES.set(unit, '', prepend(known, row));
  return row;
}

/** Destroys a name, and records that it was meant to go. */
export async function removeName(unit: UnitOfWork, { digest, player_id }: PlayerNameModel): Promise<void> {
  const stream = await unit.get(playerAggregate, player_id);
  unit.append(playerAggregate, stream, { type: 'PlayerNameRemoved', data: { nameDigest: digest } });
  await unit.sql.query(`DELETE FROM ${NAMES} WHERE digest = $1`, [digest]);
}

/** The stored names that match this one. They all belong to one player, under one id or several. */
export async function spellingsOf({ sql }: UnitOfWork, name: string): Promise<PlayerNameModel[]> {
  return (await sql.query<PlayerNameModel>(`SELECT * FROM ${NAMES} WHERE folded = $1`, [foldName(name)]))
    .rows;
}

export async function namesOf({ sql }: UnitOfWork, recordedIds: string[]): Promise<PlayerNameModel[]> {
  const text = `SELECT * FROM ${NAMES} WHERE player_id = ANY ($1)`;
  return (await sql.query<PlayerNameModel>(text, [recordedIds])).rows;
}

/** A player, other than the excepted ones, with a name very close to this one. */
export async function findLookalike(
  unit: UnitOfWork,
  name: string,
  isExcepted: (playerId: string) => boolean,
): Promise<string | undefined> {
  const outline = outlineOf(foldName(name));
  const known = ALL_NAMES.get(unit, '') ?? ALL_NAMES.set(unit, '', await readAllNames(unit));
  for (let each = known.first; each; each = each.rest.first) {
    if (looksLike(outline, each.outline) && !isExcepted(each.playerId)) return each.playerId;
  }
  return undefined;
}

type Folded = Pick<PlayerNameModel, 'player_id' | 'folded'>;

async function readAllNames(unit: UnitOfWork): Promise<KnownNames> {
  const { rows } = await unit.sql.query<Folded>('SELECT player_id, folded FROM projection.current_names');
  return [...rows, ...(unit.unwritten(NAMES) as Folded[])].reduce(prepend, {});
}

function prepend(rest: KnownNames, { player_id, folded }: Folded): KnownNames {
  return { first: { playerId: player_id, outline: outlineOf(folded), rest } };
}
