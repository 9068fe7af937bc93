import { OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers, newName, playersNow, tidyName } from '@scorebook/players';
import type { Entrant, Weekday } from '../../domain/competition/competition';
import { changeEntrant } from '../../domain/competition/entrants';
import { isBegun } from '../../domain/fixture/decisions';
import { fixtureAggregate } from '../../domain/fixture/fixture';
import { invalidLineUp } from '../../domain/fixture/meeting';
import { whoAmong } from '../../domain/identity';
import { decideEntry, getEntrant } from '../../records/entrants';
import { sheetsOf } from '../../records/results';
import { type AtCompetition, playerIdsOf } from '../deciding';
import { homeDay, roster, seed, timeOfDay, venue } from '../fields';
import { EntrantCommand, aboutCompetition, competitionHandler } from './competition-command';

export class ChangeEntrant extends EntrantCommand<ChangeEntrant> {
  static readonly about = aboutCompetition("Change an entrant's name, roster, captains, seed or home", {
    entrant: 'Owls',
    players: ['Ann', 'Bob', 'Cy'],
  });

  @OptionalField(kinds.orNull(newName), "With null, it goes by its players' names.")
  name?: string | null;

  @OptionalField(roster, 'Its whole roster. Past play is not affected.')
  players?: string[];

  @OptionalField(roster, 'All its captains. With none, the whole roster is.')
  captains?: string[];

  @OptionalField(kinds.orNull(seed), "Its place in a knockout's draw, or null for none.")
  seed?: number | null;

  @OptionalField(kinds.orNull(venue), 'Where it plays at home, or null.')
  venue?: string | null;

  @OptionalField(kinds.orNull(homeDay), "The weekday of its home fixtures in a league's draw, or null.")
  homeDay?: Weekday | null;

  @OptionalField(kinds.orNull(timeOfDay), 'When its home fixtures start, or null.')
  time?: string | null;

  @KnownPlayers()
  knownPlayers?: boolean;
}

export const ChangeEntrantHandler = competitionHandler(ChangeEntrant, async (command, deciding) => {
  const { unit, competition } = deciding;
  const entrant = await getEntrant(unit, competition, command.entrant);
  const { name = entrant.name, players, captains, seed = entrant.seed } = command;
  const { venue = entrant.venue, homeDay = entrant.homeDay, time = entrant.time } = command;
  const playerIds = players ? await playerIdsOf(deciding, players, command) : entrant.playerIds;
  const entry = {
    entrantId: entrant.entrantId,
    name: name && tidyName(name),
    playerIds,
    captainIds: captains ? await playerIdsOf(deciding, captains, command) : entrant.captainIds,
    seed,
    venue,
    homeDay,
    time,
  };
  const event = await decideEntry(unit, competition, entry, changeEntrant);
  if (event.data.name === null) await checkNotSwapped(deciding, entrant, playerIds);
  return event;
});

/** An entrant without a name is its players, so others would be shown with their results. */
async function checkNotSwapped(
  { unit, competition }: AtCompetition,
  entrant: Entrant,
  playerIds: string[],
): Promise<void> {
  const who = whoAmong(await playersNow(unit, entrant.playerIds));
  const before = new Set(entrant.playerIds.map(who));
  const after = new Set(playerIds.map((id) => (entrant.playerIds.includes(id) ? who(id) : id)));
  if (before.size === after.size && [...after].every((id) => before.has(id))) return;
  const fixtures = await unit.getAll(fixtureAggregate, competition.fixtureIds);
  const own = fixtures.filter(({ state }) => state.between.includes(entrant.entrantId));
  if ((await sheetsOf(unit, own)).some(isBegun))
    throw invalidLineUp(
      "This entrant goes by its players' names and has results, so its players stay. Give it a name, or withdraw it and add another.",
    );
}
