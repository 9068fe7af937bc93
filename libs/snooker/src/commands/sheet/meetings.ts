import { eventsDated } from '@scorebook/contests';
import type { Stream, UnitOfWork } from '@scorebook/event-store';
import { type Named, playersNow } from '@scorebook/players';
import { type Frame, type Pair, SIDES, type WrittenFrame, figuresOf, frameAggregate } from '../../domain';
import { type Match, type MatchFrame, matchAggregate } from '../../domain/match';

/** A recorded match in brief. */
export interface Listing {
  id: string;
  playedOn: string;
  playerIds: string[];
  hasErased: boolean;
}

/** How a row stands to a recorded match that it equals: as it is, as it was before a void, or before a correction. */
export type Likeness = 'same' | 'voided' | 'corrected';

export const meetingKey = (playedOn: string, playerIds: readonly string[]): string =>
  [playedOn, ...playerIds.toSorted()].join(' ');

/** As they were recorded, void ones too. */
export async function matchesBetween(unit: UnitOfWork, from: string, to: string): Promise<Listing[]> {
  const events = await eventsDated<Pick<Match, 'playedOn' | 'playerIds'>>(unit, matchAggregate, from, to);
  const now = await playersNow(
    unit,
    events.flatMap(({ data }) => data.playerIds),
  );
  return events.map(({ id, data }) => {
    const players = data.playerIds.map(now);
    const hasErased = players.some(({ erased }) => erased);
    return { id, playedOn: data.playedOn, playerIds: players.map((player) => player.id), hasErased };
  });
}

/** A recorded match with every frame that it has had, to hold a row against. */
export class Meeting {
  private constructor(
    readonly match: Stream<Match>,
    readonly players: Pair<Named>,
    private readonly frames: ReadonlyMap<string, Frame>,
  ) {}

  static async load(unit: UnitOfWork, ids: readonly string[]): Promise<Meeting[]> {
    const matches = await unit.getAll(matchAggregate, ids);
    const frameIds = matches
      .flatMap(({ state }) => [state.frames, ...state.replaced].flat())
      .map((frame) => frame.frameId);
    const frames = new Map((await unit.getAll(frameAggregate, frameIds)).map(({ id, state }) => [id, state]));
    const now = await playersNow(
      unit,
      matches.flatMap(({ state }) => state.playerIds),
    );
    return matches.map((match) => new Meeting(match, match.state.playerIds.map(now) as Pair<Named>, frames));
  }

  /** A row's frames in this match's order of players. */
  inOwnOrder(written: WrittenFrame[], homeId: string | undefined): WrittenFrame[] {
    if (homeId === this.players[0].id) return written;
    return written.map(({ scores, breaks }) => ({
      scores: [scores[1], scores[0]],
      breaks: [breaks[1], breaks[0]],
    }));
  }

  likenessTo(row: WrittenFrame[], homeId: string | undefined): Likeness | undefined {
    const written = this.inOwnOrder(row, homeId);
    const { frames, replaced, isVoid } = this.match.state;
    const fits = (test: typeof isNow) => (listed: MatchFrame[]) => {
      const played = listed.flatMap(({ frameId }) => this.frames.get(frameId) ?? []).filter(hasFinished);
      return played.length === written.length && played.every((frame, index) => test(frame, written[index]));
    };
    const readings = (listed: MatchFrame[]) => [listed.filter(({ status }) => status !== 'void'), listed];

    const [asItStands, withVoidFrames] = readings(frames).map(fits(isNow));
    if (asItStands && !isVoid) return 'same';
    if (asItStands || withVoidFrames) return 'voided';
    if (![frames, ...replaced].flatMap(readings).some(fits(wasEver))) return undefined;
    return isVoid ? 'voided' : 'corrected';
  }
}

const hasFinished = (frame: Frame): boolean => frame.finishedAt !== null || frame.earlierScores.length > 0;

/** A sheet lists only the breaks worth noting, so a frame with shots is compared by its scores alone. */
function isNow(frame: Frame, written: WrittenFrame | undefined): boolean {
  const { players } = figuresOf(frame);
  const sorted = (breaks: number[]) => breaks.toSorted().join();
  return SIDES.every(
    (side) =>
      players[side].score === written?.scores[side] &&
      (!frame.isWritten || sorted(players[side].breaks) === sorted(written.breaks[side])),
  );
}

function wasEver(frame: Frame, written: WrittenFrame | undefined): boolean {
  return (
    isNow(frame, written) || frame.earlierScores.some((scores) => scores.join() === written?.scores.join())
  );
}
