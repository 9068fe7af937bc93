import { idsDated } from '@scorebook/contests';
import { Memo, type Stream, type UnitOfWork } from '@scorebook/event-store';
import { scoresOn } from '../domain/comparison';
import { type Game, type Scoresheet, gameAggregate, versionsOf } from '../domain/game';
import { type GameIdentity, laneKey } from '../domain/game-identity';

/**
 * The ids of a day's games, under each number, lane and set of scores that they ever had. It only grows, even when a
 * command is taken back, since whatever is found through it is held against the game itself.
 */
type Day = Map<string, Set<string>>;

const DAYS = new Memo<Day>('games of day');

/** A live game is about a hundred events, and all that is replayed is held until a flush. */
const GAMES_REPLAYED_AT_ONCE = 500;

const onLane = (number: number | null, lane: string | null): string => [number, laneKey(lane)].join(' on ');
const onAnyLane = (number: number | null): string => String(number);
const scoring = (scores: string): string => `scores ${scores}`;

function enter(day: Day | undefined, id: string, { number, lane, cards }: Scoresheet): void {
  if (!day) return;
  const places = number === null ? [] : [onLane(number, lane), onAnyLane(number)];
  for (const key of [...places, scoring(scoresOn(cards))])
    day.set(key, (day.get(key) ?? new Set<string>()).add(id));
}

/** For every event that can change which game this is, or its scores. */
export function noteInDay(unit: UnitOfWork, { id, state }: Stream<Game>): void {
  enter(DAYS.get(unit, state.playedOn), id, state);
}

/** Finds the games of some days. It asks the log and the games themselves, since a table could be damaged. */
export class GamesByDay {
  private constructor(
    private readonly unit: UnitOfWork,
    private readonly days: ReadonlyMap<string, Day>,
  ) {}

  /** A long import drops the memos, and so hands on the days that it read `before`. */
  static async read(unit: UnitOfWork, dates: readonly string[], before?: GamesByDay): Promise<GamesByDay> {
    const days = new Map<string, Day>();
    const unread = new Map<string, Day>();
    for (const date of new Set(dates)) {
      const known = before?.days.get(date) ?? DAYS.get(unit, date);
      const day = known ?? new Map<string, Set<string>>();
      days.set(date, day);
      if (!known) unread.set(date, day);
    }
    const ids = unread.size > 0 ? await idsDated(unit, gameAggregate, [...unread.keys()]) : [];
    for (let first = 0; first < ids.length; first += GAMES_REPLAYED_AT_ONCE) {
      if (first > 0) await unit.spill();
      for (const { id, state } of await unit.getAll(
        gameAggregate,
        ids.slice(first, first + GAMES_REPLAYED_AT_ONCE),
      ))
        for (const sheet of versionsOf(state)) enter(unread.get(sheet.playedOn), id, sheet);
    }
    for (const [date, day] of days) DAYS.set(unit, date, day);
    return new GamesByDay(unit, days);
  }

  /** The games that ever had one of these dates and numbers, on that lane or where a lane is not known. */
  at(...identities: GameIdentity[]): Promise<Stream<Game>[]> {
    return this.load(
      identities.flatMap(({ playedOn, number, lane }) =>
        lane === null
          ? this.idsUnder(playedOn, onAnyLane(number))
          : [
              ...this.idsUnder(playedOn, onLane(number, lane)),
              ...this.idsUnder(playedOn, onLane(number, null)),
            ],
      ),
    );
  }

  /** The games of a day that ever had these scores. */
  scoring(playedOn: string, scores: string, except: ReadonlySet<string>): Promise<Stream<Game>[]> {
    return this.load(this.idsUnder(playedOn, scoring(scores)).filter((id) => !except.has(id)));
  }

  private idsUnder(date: string, key: string): string[] {
    return [...(this.days.get(date)?.get(key) ?? [])];
  }

  /** The latest first. */
  private async load(ids: string[]): Promise<Stream<Game>[]> {
    const distinct = [...new Set(ids)];
    const loaded = await this.unit.load(distinct);
    const recorded = distinct.filter((id) => loaded.get(id)?.aggregate === gameAggregate);
    const games = await this.unit.getAll(gameAggregate, recorded);
    return games.sort((one, other) => other.state.position - one.state.position);
  }
}
