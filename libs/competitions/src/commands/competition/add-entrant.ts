import { OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers, newName, tidyName } from '@scorebook/players';
import { addEntrant } from '../../domain/competition/entrants';
import { decideEntry } from '../../records/entrants';
import { playerIdsOf } from '../deciding';
import { roster, seed } from '../fields';
import { CompetitionCommand, aboutCompetition, competitionHandler } from './competition-command';

export class AddEntrant extends CompetitionCommand<AddEntrant> {
  static readonly about = aboutCompetition('Enter a team, a pair or a player', {
    name: 'Owls',
    players: ['Ann', 'Bob'],
  });

  @OptionalField(kinds.id, 'An id of your choosing.')
  entrantId?: string;

  @OptionalField(newName, "Without one, it goes by its players' names.")
  name?: string;

  @OptionalField(roster, 'Its roster, by name or id.')
  players?: string[];

  @OptionalField(seed, "Its place in a knockout's draw.")
  seed?: number;

  @KnownPlayers()
  knownPlayers?: boolean;
}

export const AddEntrantHandler = competitionHandler(AddEntrant, async (command, deciding) => {
  const { unit, competition } = deciding;
  const { name, players = [], seed = null } = command;
  const entrantId = await unit.newId(command.entrantId);
  const playerIds = await playerIdsOf(deciding, players, command);
  const entry = { entrantId, name: name === undefined ? null : tidyName(name), playerIds, seed };
  return decideEntry(unit, competition, entry, addEntrant);
});
