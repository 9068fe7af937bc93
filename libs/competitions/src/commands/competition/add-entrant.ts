import { OptionalField, kinds } from '@scorebook/fields';
import { KnownPlayers, newName, tidyName } from '@scorebook/players';
import type { CompetitionEvent, Weekday } from '../../domain/competition/competition';
import { addEntrant } from '../../domain/competition/entrants';
import { decideEntry } from '../../records/entrants';
import { type AtCompetition, type Given, playerIdsOf } from '../deciding';
import { homeDay, roster, seed, timeOfDay, venue } from '../fields';
import { CompetitionCommand, aboutCompetition, competitionHandler } from './competition-command';
import { FromCompetition, comingFrom } from './origin';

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

  @OptionalField(
    roster,
    'Who sends in and confirms its cards, on the roster or not; by default the whole roster.',
  )
  captains?: string[];

  @OptionalField(seed, "Its place in a knockout's draw.")
  seed?: number;

  @OptionalField(venue, 'Where it plays at home.')
  venue?: string;

  @OptionalField(homeDay, "The weekday of its home fixtures in a league's draw.")
  homeDay?: Weekday;

  @OptionalField(timeOfDay, 'When its home fixtures start.')
  time?: string;

  @OptionalField(
    kinds.objectOf(FromCompetition),
    'Enters an entrant of another competition, as it is but for what is given here.',
  )
  from?: FromCompetition;

  @KnownPlayers()
  knownPlayers?: boolean;
}

export async function enter(fields: Given<AddEntrant>, at: AtCompetition): Promise<CompetitionEvent[]> {
  const { entry: was, figures = [] } = fields.from ? await comingFrom(fields.from, at) : {};
  const { name, players, seed = null, venue = was?.venue, homeDay = was?.homeDay, time = was?.time } = fields;
  const entry = {
    entrantId: await at.unit.newId(fields.entrantId),
    name: name === undefined ? (was?.name ?? null) : tidyName(name),
    playerIds: players ? await playerIdsOf(at, players, fields) : (was?.playerIds ?? []),
    captainIds: fields.captains ? await playerIdsOf(at, fields.captains, fields) : was?.captainIds,
    ...{ seed, venue, homeDay, time, from: was?.from },
  };
  return [await decideEntry(at.unit, at.competition, entry, addEntrant), ...figures];
}

export const AddEntrantHandler = competitionHandler<AddEntrant>(AddEntrant, enter);
