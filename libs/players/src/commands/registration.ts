import { randomUUID } from 'node:crypto';
import { type Records, type UnitOfWork, blankDigests } from '@scorebook/event-store';
import { type LineError, type Place, Refusal, type Warning, faultAt } from '@scorebook/refusal';
import { v5 } from 'uuid';
import { type Named, findPlayer, isId, playersNow, unknownPlayer } from '../directory';
import { erasedNumberIn, foldName } from '../domain/name';
import { playerAggregate } from '../domain/player';
import { keysMadeFor } from '../member-keys';
import { NAMES, lookalikesOf, storeName } from '../names';

/** Each check reads every known name, and a first import may bring thousands. */
const MOST_NAMES_CHECKED = 500;

/** What a command's receipt keeps of the players that it registered. */
export interface Newcomers {
  registered: string[];
  lookalikes: { playerId: string; like: string; line: number }[];
}

export const noNewcomers = (): Newcomers => ({ registered: [], lookalikes: [] });

/** Never stored or shown, so an id tells nothing of its name. */
const SECRET = randomUUID();

/** The free ids that this process gives to new names. So an import can use one before the name is registered, by whomever. */
export async function idsForNewNames(records: Records, names: readonly string[]): Promise<string[]> {
  // No id is made from a taken one: whoever had another made from it could test a guess at an erased name.
  const idOf = (name: string, attempt: number) => v5(`${attempt} ${foldName(name)}`, SECRET);
  let ids = names.map((name) => idOf(name, 0));
  for (let attempt = 1; ; attempt++) {
    const taken = await records.load(ids);
    if (!ids.some((id) => taken.has(id))) return ids;
    ids = ids.map((id, index) => (taken.has(id) ? idOf(names[index] ?? '', attempt) : id));
  }
}

export function registerPlayer(unit: UnitOfWork, id: string, given: string): Named {
  checkNotPlaceholder(given);
  const { digest, name } = storeName(unit, id, given);
  unit.start(playerAggregate, id, { type: 'PlayerRegistered', data: { nameDigest: digest } });
  unit.mentioned.add(id);
  return { id, name, erased: false };
}

/** Unregisters players whom no other event names, and gives the names that it destroys. One who has had a key stays. */
export async function removePlayers(
  unit: UnitOfWork,
  unnamed: string[],
  importId: string,
): Promise<string[]> {
  if (unnamed.length === 0) return [];
  const members = new Set((await keysMadeFor(unit, unnamed)).map(({ playerId }) => playerId));
  const ids = unnamed.filter((id) => !members.has(id));
  const now = await playersNow(unit, ids);
  for (const player of await unit.getAll(playerAggregate, ids)) {
    const [nameDigest = ''] = player.state.nameDigests;
    unit.append(playerAggregate, player, { type: 'PlayerNameRemoved', data: { nameDigest, importId } });
  }
  await unit.delete(NAMES, 'player_id', ids);
  await blankDigests(unit.sql, ids, []);
  return ids.map((id) => now(id).name);
}

export function checkNotPlaceholder(name: string): void {
  if (erasedNumberIn(foldName(name)) === undefined) return;
  throw Refusal.impossible(
    'reserved-name',
    `Names like ${name} are kept for erased players. Choose another.`,
  );
}

/** The field of a command that can register a player. */
interface Registering {
  knownPlayers?: boolean;
}

/** The fault, if any, in a file's name for a player that nobody has. */
export function faultsInNewName(name: string, place: Place, { knownPlayers }: Registering = {}): LineError[] {
  if (erasedNumberIn(foldName(name)) !== undefined)
    return [faultAt(place, `there is no ${name}, and such names are kept for erased players.`)];
  if (!knownPlayers) return [];
  const cause = `there is no player named ${name}. Mend the spelling, or register them first.`;
  return [{ ...faultAt(place, cause), player: name }];
}

/**
 * The ids of the players of one frame, match or game. Unknown names are registered and added to `newcomers`;
 * those from a file, which come with their line, are also checked for a likely misspelling.
 */
export async function findOrRegister(
  unit: UnitOfWork,
  entrants: readonly ({ name: string } & Partial<Place>)[],
  newcomers: Newcomers,
  registering: Registering = {},
): Promise<string[]> {
  const ids: string[] = [];
  const toCheck: { player: Named; line: number }[] = [];
  for (const { name, line, sheet } of entrants) {
    const place = line === undefined ? undefined : { line, sheet };
    let player = await findPlayer(unit, name);
    if (!player) {
      if (registering.knownPlayers && place)
        throw Refusal.invalidFile(faultsInNewName(name, place, registering));
      if (registering.knownPlayers || isId(name)) throw unknownPlayer(name);
      const [id] = (await idsForNewNames(unit, [name])) as [string];
      player = registerPlayer(unit, id, name);
      if (newcomers.registered.push(player.id) <= MOST_NAMES_CHECKED && line) toCheck.push({ player, line });
    }
    if (ids.includes(player.id)) throw samePlayerTwice(player, place);
    ids.push(player.id);
  }
  for (const { player, line } of toCheck) {
    // Two who play each other are two people.
    const alike = await lookalikesOf(unit, player.name);
    const now = await playersNow(unit, alike);
    const like = alike.map((id) => now(id).id).findLast((id) => !ids.includes(id));
    if (like) newcomers.lookalikes.push({ playerId: player.id, like, line });
  }
  return ids;
}

export function samePlayerTwice({ name }: Named, place?: Place): Refusal {
  return place === undefined
    ? Refusal.impossible(
        'same-player',
        `${name} is listed twice, perhaps under two names. List each player once.`,
      )
    : Refusal.invalidFile([
        { ...faultAt(place, `${name} is listed twice, under two of their names.`), player: name },
      ]);
}

export async function describeNewcomers(
  records: Records,
  { registered, lookalikes }: Newcomers,
): Promise<{ newPlayers: string[]; warnings: Warning[] }> {
  const now = await playersNow(records, [...registered, ...lookalikes.map(({ like }) => like)]);
  return {
    newPlayers: registered.map((id) => now(id).name),
    warnings: lookalikes.map(({ playerId, like, line }) => ({
      code: 'similar-name',
      line,
      player: now(playerId).name,
      players: [now(like).name],
      message: `${now(playerId).name} is a new player, with a name very like ${now(like).name}. If they are one person, merge them.`,
    })),
  };
}
