import { hash, randomBytes } from 'node:crypto';
import type { PlayerNameModel } from '@scorebook/database';
import { type Ledger, Memo } from '@scorebook/event-store';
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
export function storeName(ledger: Ledger, playerId: string, given: string): PlayerNameModel {
  const [name, salt] = [tidyName(given), randomBytes(16).toString('hex')];
  const row = { digest: digestOfName(salt, name), player_id: playerId, name, folded: foldName(name), salt };
  ledger.insert(NAMES, row);
  const known = ALL_NAMES.get(ledger, '');
  if (known) ALL_NAMES.set(ledger, '', prepend(known, row));
  return row;
}

/** A player, other than the excepted ones, with a name very close to this one. */
export async function findLookalike(
  ledger: Ledger,
  name: string,
  isExcepted: (playerId: string) => boolean,
): Promise<string | undefined> {
  const outline = outlineOf(foldName(name));
  const known = ALL_NAMES.get(ledger, '') ?? ALL_NAMES.set(ledger, '', await readAllNames(ledger));
  for (let each = known.first; each; each = each.rest.first) {
    if (looksLike(outline, each.outline) && !isExcepted(each.playerId)) return each.playerId;
  }
  return undefined;
}

type Folded = Pick<PlayerNameModel, 'player_id' | 'folded'>;

async function readAllNames(ledger: Ledger): Promise<KnownNames> {
  const { rows } = await ledger.sql.query<Folded>(
    `SELECT current_id AS player_id, folded FROM ${NAMES} JOIN projection.players ON id = player_id`,
  );
  return [...rows, ...(ledger.unwritten(NAMES) as Folded[])].reduce(prepend, {});
}

function prepend(rest: KnownNames, { player_id, folded }: Folded): KnownNames {
  return { first: { playerId: player_id, outline: outlineOf(folded), rest } };
}
