import {
  type Event,
  type KnownStream,
  type Records,
  type Stream,
  addTo,
  readStreams,
} from '@scorebook/event-store';
import { standingPositions } from '@scorebook/imports';
import { type Scoresheet, playPosition } from '../domain/facts';
import { type Fixture, contestsOf } from '../domain/fixture/fixture';
import { type Play, isForfeit } from '../domain/play';
import { resultOfPlay } from '../records/results';

/** A fixture and its play, as one command left them. */
export interface Moment {
  at: string;
  position: number;
  fixture: Stream<Fixture>;
  plays: ReadonlyMap<string, KnownStream>;
  /** That command's, on the fixture. */
  events: Event[];
  /** It was done with a reason, as undoing an import is. */
  hasReason: boolean;
}

/** For each fixture, the moments at which it or the result of its play changed, up to the version that is given. */
export async function historiesOf(
  records: Records,
  fixtures: readonly Stream<Fixture>[],
): Promise<Map<string, Moment[]>> {
  const { registry } = records;
  const entriesOf = async (streams: readonly Stream[]) => {
    const versions = new Map(streams.map(({ id, version }) => [id, version]));
    const entries = streams.length > 0 ? await readStreams(records.sql, [...versions.keys()]) : [];
    const byStream = new Map<string, typeof entries>();
    for (const entry of entries)
      if (entry.version <= (versions.get(entry.stream_id) ?? 0)) addTo(byStream, entry.stream_id, entry);
    return (id: string) => byStream.get(id) ?? [];
  };
  const own = await entriesOf(fixtures);
  const everHeld = fixtures.map(({ id }) => {
    let known: KnownStream | undefined;
    const held = own(id).flatMap((entry) =>
      contestsOf((known = registry.apply(entry, known)).stream.state as Fixture),
    );
    return [...new Set(held.map(({ playId }) => playId))];
  });
  const loaded = await records.load(everHeld.flat());
  const ofPlay = await entriesOf(everHeld.flat().flatMap((id) => loaded.get(id)?.stream ?? []));

  return new Map(
    fixtures.map(({ id }, index) => {
      const entries = [...own(id), ...(everHeld[index] ?? []).flatMap(ofPlay)].sort(
        (one, other) => one.position - other.position,
      );
      const [streams, moments] = [new Map<string, KnownStream>(), [] as Moment[]];
      for (const entry of entries) {
        const known = registry.apply(entry, streams.get(entry.stream_id));
        streams.set(entry.stream_id, known);
        const fixture = streams.get(id)?.stream as Stream<Fixture> | undefined;
        const isOwn = entry.stream_id === id;
        if (!fixture || (!isOwn && resultOfPlay(known)?.resultPosition !== entry.position)) continue;
        // A command's events all have its time.
        const { events = [], hasReason = false } =
          (moments.at(-1)?.at === entry.recorded_at && moments.pop()) || {};
        moments.push({
          at: entry.recorded_at,
          position: entry.position,
          hasReason: hasReason || 'reason' in known.event.data,
          fixture,
          plays: new Map(streams),
          events: isOwn ? [...events, known.event] : events,
        });
      }
      return [id, moments];
    }),
  );
}

/**
 * When a fixture's result last changed, and the most matches or games that it had finished before that. It was a
 * correction if those made a whole fixture, which only the rules can tell.
 */
export interface LastChange {
  at: string;
  finished: number;
}

export type ToldSheet = Scoresheet & { lastChange?: LastChange };

export async function withLastChanges(records: Records, sheets: readonly Scoresheet[]): Promise<ToldSheet[]> {
  const histories = await historiesOf(records, sheets.filter(mayHaveChanged));
  const mayBeUndone = [...histories.values()].flat().some(({ hasReason }) => hasReason);
  const stands = mayBeUndone ? await standingPositions(records) : () => true;
  return sheets.map((sheet) => ({ ...sheet, ...changesIn(histories.get(sheet.id) ?? [], stands) }));
}

/** Most fixtures have one card, one score or one award and nothing else, and need no replay. */
function mayHaveChanged({ version, state, results }: Scoresheet): boolean {
  const { plays, past } = state;
  if (past.awardChangedAt !== null) return version > 2;
  const isAsAdded = ({ playId, addedAt }: Fixture['plays'][number]) =>
    addedAt === past.playChangedAt && (results[playId]?.resultPosition ?? 0) <= addedAt;
  return past.removed.length > 0 || !plays.every(isAsAdded);
}

/** An import that was undone, and its undoing, have changed nothing. */
function changesIn(
  moments: readonly Moment[],
  stands: (position: number) => boolean,
): Pick<ToldSheet, 'lastChange' | 'restoredTo'> {
  let lastChange: LastChange | undefined;
  let [before, most, playAt, standingAt] = ['', 0, 0, 0];
  for (const moment of moments) {
    const [{ result, finished }, changedAt] = [resultAt(moment), playChangedAt(moment)];
    if (stands(moment.position)) {
      if (most > 0 && result !== before && !onlyAddsCard(moment))
        lastChange = { at: moment.at, finished: most };
      if (changedAt !== playAt) standingAt = changedAt;
      most = Math.max(most, finished);
    }
    [before, playAt] = [result, changedAt];
  }
  return { lastChange, restoredTo: standingAt === playAt ? undefined : standingAt };
}

function playChangedAt({ fixture, plays }: Moment): number {
  const results = [...plays].flatMap(([id, known]) => {
    const result = resultOfPlay(known);
    return result ? [[id, result] as const] : [];
  });
  return playPosition({ ...fixture, results: Object.fromEntries(results) });
}

/** A card that agrees with a team score takes its place, and changes no result. */
const onlyAddsCard = ({ events }: Moment): boolean =>
  events.some(({ type }) => type === 'TeamScoreSuperseded') &&
  !events.some(({ data }) => (data as { replace?: boolean }).replace);

function resultAt(moment: Moment): { result: string; finished: number } {
  const { award, teamScore, cancelled, averages } = moment.fixture.state;
  if (cancelled) return { result: 'cancelled', finished: 0 };
  if (award ?? teamScore)
    return { result: JSON.stringify(award ?? teamScore), finished: Number.MAX_SAFE_INTEGER };
  const plays = finishedAt(moment).map((play) =>
    isForfeit(play)
      ? play.forfeitedBy
      : JSON.stringify([
          play.playId,
          play.home,
          play.away,
          (moment.plays.get(play.playId)?.stream.state as { correctedAt?: string }).correctedAt,
        ]),
  );
  const stated = averages.map(({ playerId, average }) => `${playerId} ${average}`);
  return { result: [...plays, ...stated].sort().join(), finished: plays.length };
}

export function finishedAt({ fixture, plays }: Moment): Play[] {
  return fixture.state.plays.filter((play) => {
    const known = plays.get(play.playId);
    return isForfeit(play) || (known && resultOfPlay(known)?.status === 'finished');
  });
}
