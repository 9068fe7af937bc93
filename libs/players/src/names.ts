import { hash, randomBytes } from 'node:crypto';
import type { PlayerNameModel } from '@scorebook/database';
import { Memo, type UnitOfWork } from '@scorebook/event-store';
import { foldName, tidyName } from './domain/name';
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
