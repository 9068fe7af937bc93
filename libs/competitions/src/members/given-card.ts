import { OptionalField, fieldsOf, kinds } from '@scorebook/fields';
import { findPlayer, foldName, getPlayer, isId, playersNow } from '@scorebook/players';
import { Refusal } from '@scorebook/refusal';
import { type Deciding, playerIdOf } from '../commands/deciding';
import { RecordBowlingCard } from '../commands/fixture/record-bowling-card';
import { RecordSnookerCard } from '../commands/fixture/record-snooker-card';
import {
  type CaptainsCard,
  type CardMatch,
  everyoneOnCard,
  playersOnCard,
  renamed,
} from '../domain/agreement/card';
import { rosterOf } from '../domain/competition/entrants';
import { rosterIds } from '../domain/identity';
import { checkLimit } from '../domain/limits';
import { forEachSide } from '../domain/sides';
import type { Parties } from './parties';

const MOST_NEWCOMERS = 5;
const ON_CARD = ['playedOn', 'lane', 'matches', 'home', 'away', 'knownPlayers'];

export class GivenCard implements Pick<CaptainsCard, 'playedOn' | 'lane'> {
  declare playedOn?: string;
  declare lane?: string;
  declare matches?: RecordSnookerCard['matches'];
  declare home?: RecordBowlingCard['home'];
  declare away?: RecordBowlingCard['away'];
  declare knownPlayers?: boolean;
}

// Its fields are those of a scorer's card, and are declared only there.
for (const [name, { kind, description }] of [...fieldsOf(RecordSnookerCard), ...fieldsOf(RecordBowlingCard)])
  if (ON_CARD.includes(name)) OptionalField(kind, description)(GivenCard.prototype, name);

export const givenCard = kinds.objectOf(GivenCard);

export const statesFigures = ({ matches = [], home = [], away = [] }: GivenCard): boolean =>
  matches.some(({ handicaps }) => handicaps) ||
  [...home, ...away].some(({ average }) => average !== undefined);

/** The card as the log keeps it: with every player stated, by id. Unknown names are registered. */
export async function cardOfIds(
  deciding: Deciding,
  parties: Parties,
  given: GivenCard,
): Promise<CaptainsCard> {
  if (given.matches ? (given.home ?? given.away ?? given.lane) : !given.home) {
    const message = 'card must have either matches, for snooker, or home and away, for bowling.';
    throw Refusal.malformed({ field: 'card', message });
  }
  const { unit, newcomers } = deciding;
  const onRosters = rosterIds(parties.entrants.flatMap((entrant) => entrant ?? []));
  const players = await playersNow(unit, onRosters);
  const known = new Set(onRosters.map((id) => players(id).id));
  const playing = playersOnCard(given);
  const ids = new Map<string, string>();
  for (const name of new Set(everyoneOnCard(given))) {
    // Or a member could learn whose an alias or a member number is, by trying it on a card.
    const found = await findPlayer(unit, name);
    if (found && !isId(name) && foldName(found.name) !== foldName(name) && !known.has(found.id))
      throw Refusal.impossible(
        'name-in-use',
        `Give ${name} by the name that Scorebook shows, or by a fuller one if they are new.`,
      );
    ids.set(
      name,
      playing.includes(name) ? await playerIdOf(deciding, name, given) : (await getPlayer(unit, name)).id,
    );
    checkLimit(newcomers.registered.length, MOST_NEWCOMERS, "new players on a captain's card");
  }
  const card = renamed(given, (name) => ids.get(name) ?? name);

  // Single entrants and pairs need not say who played, and their rosters may change while the card waits.
  const own = parties.entrants.map((entrant) => (entrant ? rosterOf(entrant, players) : []));
  const size = own[0]?.length ?? 0;
  const areOwn =
    own[1]?.length === size &&
    (size === 1 || (size === 2 && parties.entrants.every((entrant) => entrant?.name === null)));
  const inSeat = (seat: number) => forEachSide((side) => own[side]?.[seat]?.id ?? '');
  const stated = (match: CardMatch): CardMatch =>
    !areOwn || match.players || match.partners || !(match.frames ?? match.framesWon)
      ? match
      : { players: inSeat(0), ...(size === 2 && { partners: inSeat(1) }), ...match };
  return { ...card, matches: card.matches?.map(stated) };
}
