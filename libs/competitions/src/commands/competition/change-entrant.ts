import { OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers, newName, tidyName } from '@scorebook/players';
import { changeEntrant } from '../../domain/competition/entrants';
import { decideEntry, getEntrant } from '../../records/entrants';
import { playerIdsOf } from '../deciding';
import { roster, seed } from '../fields';
import { EntrantCommand, aboutCompetition, competitionHandler } from './competition-command';

export class ChangeEntrant extends EntrantCommand<ChangeEntrant> {
  static readonly about = aboutCompetition("Change an entrant's name, roster or seed", {
    entrant: 'Owls',
    players: ['Ann', 'Bob', 'Cy'],
  });

  @OptionalField(kinds.orNull(newName), "With null, it goes by its players' names.")
  name?: string | null;

  @OptionalField(roster, 'Its whole roster. Past play is not affected.')
  players?: string[];

  @OptionalField(kinds.orNull(seed), "Its place in a knockout's draw, or null for none.")
  seed?: number | null;

  @KnownPlayers()
  knownPlayers?: boolean;
}

export const ChangeEntrantHandler = competitionHandler(ChangeEntrant, async (command, deciding) => {
  const { unit, competition } = deciding;
  const entrant = await getEntrant(unit, competition, command.entrant);
  const { name = entrant.name, players, seed = entrant.seed } = command;
  const playerIds = players ? await playerIdsOf(deciding, players, command) : entrant.playerIds;
  const entry = { entrantId: entrant.entrantId, name: name && tidyName(name), playerIds, seed };
  return decideEntry(unit, competition, entry, changeEntrant);
});
