import { type Author, COMMAND_LINE, actsAs } from '@scorebook/access';
import type { Records } from '@scorebook/event-store';
import { type Named, findPlayer, foldName, isId, playersNow, unknownPlayer } from '@scorebook/players';
import { Refusal, say, withTheId } from '@scorebook/refusal';
import type {
  Competition,
  CompetitionEvent,
  CompetitionState,
  Entrant,
  Entry,
} from '../domain/competition/competition';
import { nameOf } from '../domain/competition/entrants';
import { type Meeting, entrantsMeeting } from '../domain/fixture/meeting';
import { type PlayersNow, rosterIds } from '../domain/identity';
import type { Pair } from '../domain/sides';

/** What a line-up of these players is judged by. */
export async function meetingOf(
  records: Records,
  competition: Competition,
  between: Pair<string | null>,
  playerIds: readonly string[],
): Promise<Meeting> {
  const players = await playersNow(records, [
    ...rosterIds(entrantsMeeting({ competition, between })),
    ...playerIds,
  ]);
  return { competition, between, players };
}

function findEntrant(
  entrants: readonly Entrant[],
  reference: string,
  players: PlayersNow,
): Entrant | undefined {
  const folded = foldName(reference);
  return entrants.find(
    (entrant) => entrant.entrantId === folded || foldName(nameOf(entrant, players)) === folded,
  );
}

/** Has a new or changed entry judged, and refuses a name that another entrant goes by. */
export async function decideEntry<Event extends CompetitionEvent>(
  records: Records,
  competition: CompetitionState,
  entry: Entry,
  decide: (competition: CompetitionState, entry: Entry, players: PlayersNow) => Event,
): Promise<Event> {
  const players = await playersNow(records, rosterIds([...competition.entrants, entry]));
  const event = decide(competition, entry, players);
  const name = nameOf(entry, players);
  const others = competition.entrants.filter(({ entrantId }) => entrantId !== entry.entrantId);
  if (findEntrant(others, name, players))
    throw Refusal.alreadyExists(`${competition.name} already has an entrant named ${name}.`);
  return event;
}

/** A visitor finds nobody by an alias or a member number. */
async function findShown(
  records: Records,
  reference: string,
  reader: Author | undefined,
): Promise<Named | undefined> {
  const player = await findPlayer(records, reference);
  return actsAs(reader, 'viewer') || isId(reference) || foldName(player?.name ?? '') === foldName(reference)
    ? player
    : undefined;
}

export async function getShownPlayer(
  records: Records,
  reference: string,
  reader: Author | undefined,
): Promise<Named> {
  const player = await findShown(records, reference, reader);
  if (!player) throw unknownPlayer(reference);
  return player;
}

/** By id or name or, for one that goes by its only player's name, by anything that finds that player. */
export async function getEntrant(
  records: Records,
  competition: Competition,
  reference: string,
  { reader }: { reader?: Author } = { reader: COMMAND_LINE },
): Promise<Entrant> {
  const nameless = competition.entrants.filter(({ name }) => name === null);
  const players = await playersNow(records, rosterIds(nameless));
  const player = nameless.length > 0 ? await findShown(records, reference, reader) : undefined;
  const entrant =
    findEntrant(competition.entrants, reference, players) ??
    nameless.find(({ playerIds }) => playerIds.every((id) => players(id).id === player?.id));
  if (!entrant)
    throw Refusal.notFound(
      say`${competition.name} has no entrant ${isId(reference) ? withTheId(reference) : `named ${reference}`}.`,
    );
  // The request holds these players' names, which an erasure must be able to find.
  if (entrant.name === null) for (const id of entrant.playerIds) await findPlayer(records, id);
  return entrant;
}

/** Each entrant's name, by its id. */
export async function entrantNames(
  records: Records,
  entries: readonly Omit<Entry, 'seed'>[],
): Promise<(id: string) => string> {
  const players = await playersNow(records, rosterIds(entries.filter(({ name }) => name === null)));
  const names = new Map(entries.map((entry) => [entry.entrantId, nameOf(entry, players)]));
  return (id) => names.get(id) ?? 'A removed entrant';
}
