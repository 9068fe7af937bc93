import type { Records, Stream } from '@scorebook/event-store';
import { type Named, playersNow } from '@scorebook/players';
import type { Card } from '../domain/card';
import { type Likeness, agrees, compareCards } from '../domain/comparison';
import { type Game, type Version, cardAt, everyoneIn, versionsOf } from '../domain/game';

/** Beyond a likeness, a line may be one that was `overruled` in Scorebook, or `outdated` by a later file. */
export type Standing = Likeness | 'overruled' | 'outdated';

/** A recorded game, with its bowlers as they are known now. */
export class RecordedGame {
  readonly id: string;
  readonly state: Game;
  /** The present one first, and then the latest. */
  readonly versions: Version[];
  readonly bowlers: Named[];

  constructor(
    { id, state }: Stream<Game>,
    readonly now: (recordedId: string) => Named,
    /** The fixture that it is in. */
    readonly holder?: string,
  ) {
    this.id = id;
    this.state = state;
    this.versions = [state, ...versionsOf(state).slice(1).reverse()];
    this.bowlers = state.playerIds.map(now);
  }

  /** In the order of recording, and without those that count as never recorded. */
  static async of(records: Records, streams: Stream<Game>[]): Promise<RecordedGame[]> {
    const games = streams
      .filter(({ state }) => !state.retracted)
      .sort((one, other) => one.state.position - other.state.position);
    if (games.length === 0) return [];
    const now = await playersNow(records, [...new Set(games.flatMap(({ state }) => everyoneIn(state)))]);
    const holders = await records.holdersOf(games.map(({ id }) => id));
    return games.map((game) => new RecordedGame(game, now, holders.get(game.id)));
  }

  /** The seats of those who did not withdraw. */
  get stayers(): number[] {
    return this.state.cards.flatMap(({ withdrawn }, seat) => (withdrawn ? [] : seat));
  }

  get hasRolls(): boolean {
    return this.state.cards.some(({ total }) => total === undefined);
  }

  /** Its bowlers can be taken out of it without breaking up anything that was seen or agreed. */
  get canPart(): boolean {
    return this.holder === undefined && this.state.source !== 'live';
  }

  /** It may be no real game, but only the scores of a night. */
  get isLoose(): boolean {
    return this.canPart && this.state.lane === null;
  }

  /** The card that one of its scoresheets has for a player. */
  cardOn(version: Version, playerId: string): Card | undefined {
    return version.cards[this.indexOn(version, playerId)];
  }

  /** The present seat of whoever that scoresheet lists as this player; -1 if there is none. */
  seatFrom(version: Version, playerId: string): number {
    const recordedId = (version.became ?? version.playerIds)[this.indexOn(version, playerId)];
    return recordedId === undefined ? -1 : this.indexOn(this.state, this.now(recordedId).id);
  }

  /** By the latest scoresheet that lists them. */
  seatOf(playerId: string): number {
    return this.versions.map((version) => this.seatFrom(version, playerId)).find((seat) => seat >= 0) ?? -1;
  }

  overruledAt(seat: number): Card[] {
    return this.state.overruled
      .filter(({ playerId }) => playerId === this.state.playerIds[seat])
      .map(({ card }) => card);
  }

  /** How a player's written card stands to the one in a seat, as that is and as it has been. */
  standingOf(playerId: string, card: Card, seat: number): Standing {
    const likeness = compareCards(card, cardAt(this.state, seat));
    if (likeness === 'same') return likeness;
    const isOverruled = this.overruledAt(seat).some((old) =>
      likeness === 'different' ? agrees(card, old) : compareCards(card, old) === 'same',
    );
    if (isOverruled) return 'overruled';
    if (likeness !== 'different') return likeness;
    const version = this.versions.find((each) => {
      const old = this.cardOn(each, playerId);
      return old && agrees(card, old);
    });
    if (!version) return likeness;
    return this.seatFrom(version, playerId) === seat ? 'outdated' : 'overruled';
  }

  private indexOn({ playerIds }: Version, playerId: string): number {
    return playerIds.findIndex((id) => this.now(id).id === playerId);
  }
}
