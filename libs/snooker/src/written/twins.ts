// Rows that would be new, but have the frame scores of other play: a date or a name was mended, or rows were pasted twice.

import { addTo } from '@scorebook/event-store';
import type { Planning } from '@scorebook/imports';
import { recordedIdsOf } from '@scorebook/players';
import { leaderOf, type Pair, scoresIn, SIDES, turned, type WrittenResult } from '../domain';
import { keyOfOutcome } from '../keys';
import { type Entry, idsIn } from './entries';
import { idsOf, type Listing, loadMeetings, type Meeting } from './meetings';

/** The same text whichever of the two is first. */
function signatureOf([home, away]: Pair<string>, result: WrittenResult): string {
  const text = (each: WrittenResult) => scoresIn(each) || each.framesWon.join('-');
  return home < away ? `${home} ${away} ${text(result)}` : `${away} ${home} ${text(turned(result))}`;
}

const whoIn = ({ entrants }: Entry) => entrants.map(({ player, name }) => player?.id ?? name) as Pair<string>;

const MOST_YEARS_APART = 2;

/** Over many years two players do repeat a score, whereas a date is seldom wrong in both its year and its day. */
const mayBeOneDay = (one: string, other: string): boolean =>
  one.slice(4) === other.slice(4) || Math.abs(parseInt(one) - parseInt(other)) <= MOST_YEARS_APART;

/** One player, and their frames from their own side. */
const halvesOf = (playedOn: string, ids: Pair<string>, result: WrittenResult): string[] =>
  SIDES.map((side) => `${playedOn} ${ids[side]} ${scoresIn(side === 0 ? result : turned(result))}`);

/**
 * For each new row, a match of the same two players on any day, or one that the sheet has lost from that day and that
 * has one of them. A match that the sheet has too is a twin on another day only with two frames or more.
 */
export async function twinsOf(
  records: Planning,
  fresh: readonly Entry[],
  unclaimed: readonly Listing[],
  claimed: ReadonlySet<string>,
): Promise<Map<Entry, Meeting>> {
  const rows = fresh.filter(({ frames }) => frames.length > 0);
  const playing = new Set(
    unclaimed.length > 0 ? rows.flatMap((row) => whoIn(row).map((who) => `${row.playedOn} ${who}`)) : [],
  );
  const ids = [
    ...(await records.idsUnder(await keysOf(records, rows))),
    ...unclaimed
      .filter(({ playedOn, players }) => idsOf(players).some((id) => playing.has(`${playedOn} ${id}`)))
      .map(({ id }) => id),
  ];
  if (ids.length === 0) return new Map();

  const [lost, kept] = [new Map<string, Meeting[]>(), new Map<string, Meeting>()];
  for (const meeting of await loadMeetings(
    records,
    ids.map((id) => ({ id })),
  )) {
    const now = meeting.readings.find(({ standing }) => standing === 'current');
    if (!now || now.frames.length === 0) continue;
    const signature = signatureOf(idsOf(now.players), now);
    if (!claimed.has(meeting.id))
      for (const key of [signature, ...halvesOf(now.playedOn, idsOf(now.players), now)])
        addTo(lost, key, meeting);
    else kept.set(now.frames.length > 1 ? signature : `${now.playedOn} ${signature}`, meeting);
  }
  const twins = new Map<Entry, Meeting>();
  for (const row of rows) {
    const signature = signatureOf(whoIn(row), row);
    const matches = [signature, ...halvesOf(row.playedOn, whoIn(row), row)]
      .map((key) => lost.get(key))
      .find(Boolean);
    // Equal rows each take a twin of their own, while those last.
    const twin =
      (matches && matches.length > 1 ? matches.pop() : matches?.[0]) ??
      kept.get(signature) ??
      kept.get(`${row.playedOn} ${signature}`);
    if (twin && mayBeOneDay(twin.playedOn, row.playedOn)) twins.set(row, twin);
  }
  return twins;
}

async function keysOf(records: Planning, rows: readonly Entry[]): Promise<string[]> {
  const players = new Map(
    rows.flatMap(({ entrants }) =>
      entrants.flatMap(({ player }) => (player ? [[player.id, player] as const] : [])),
    ),
  );
  await records.load([...players.keys()]);
  const families = new Map<string | undefined, string[]>();
  for (const [id, player] of players) families.set(id, await recordedIdsOf(records, player));
  const keys = rows.flatMap((row) => {
    const [home = [], away = []] = idsIn(row).map((id) => families.get(id));
    const winners = row.frames.map(({ scores }) => leaderOf(scores));
    return home.flatMap((one) => away.map((other) => keyOfOutcome([one, other], winners)));
  });
  return [...new Set(keys)];
}

/** The new rows that repeat another of their day. One equal count is chance, so it takes two that follow each other. */
export function repeatsAmong(entries: readonly Entry[], fresh: readonly Entry[]): Set<Entry> {
  const isFresh = new Set(fresh);
  const keyOf = (entry: Entry) => `${entry.playedOn} ${signatureOf(whoIn(entry), entry)}`;
  const firsts = new Map(
    entries.filter((entry) => !isFresh.has(entry)).map((entry) => [keyOf(entry), entry]),
  );
  const originals = new Map<number, number>();
  for (const entry of fresh) {
    const key = keyOf(entry);
    const first = firsts.get(key);
    if (first) originals.set(entry.row, first.row);
    else firsts.set(key, entry);
  }
  return new Set(
    fresh.filter((entry) => {
      const original = originals.get(entry.row);
      if (original === undefined) return isFramesTwice(entry);
      return (
        entry.frames.length > 0 || [-1, 1].some((step) => originals.get(entry.row + step) === original + step)
      );
    }),
  );
}

/** With a row for each frame, one match that is pasted twice reads as a match of twice the length. */
function isFramesTwice({ lastLine, frames }: Entry): boolean {
  const half = frames.length / 2;
  return (
    lastLine !== undefined &&
    Number.isInteger(half) &&
    frames.every(({ scores }, index) => scores.join() === frames[index % half]?.scores.join())
  );
}
