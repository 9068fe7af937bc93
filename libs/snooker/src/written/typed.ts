// One typed match against the record, for a form or a card.

import { keyOfPlayer } from '@scorebook/contests';
import type { Records, Stream } from '@scorebook/event-store';
import { playersNow, recordedIdsOf } from '@scorebook/players';
import { type Doubt, forPrograms, say } from '@scorebook/refusal';
import {
  type Addition,
  bySide,
  compare,
  everyoneIn,
  frameAggregate,
  framesThatCount,
  framesWon,
  leaderOf,
  type LineUp,
  type Match,
  matchAggregate,
  type Pair,
  scoresIn,
  type Seat,
  sideOf,
  statusOf,
  statusOfMatch,
  turned,
  writtenFormOf,
  type WrittenResult,
} from '../domain';
import { keyOfOutcome } from '../keys';

const MATCHES_AT_ONCE = 50;

/** A recorded match of the same sides. */
export interface Counterpart {
  match: Stream<Match>;
  /** The fixture that it is in. */
  holder?: string;
  /** It has the sides the other way round. */
  isTurned: boolean;
  /** The typed result, in the match's order of sides. */
  result: WrittenResult;
  likeness: 'same' | 'differs' | Addition;
  /** Whether both have frame scores, and those are the same. An equal count may be chance. */
  hasSameFrames: boolean;
}

/** The matches that these sides have on that day, in the order of recording, but for void ones. */
export async function counterpartsOf(
  records: Records,
  lineUp: LineUp,
  result: WrittenResult,
): Promise<Counterpart[]> {
  const matches = await records.find(matchAggregate, await keysOfDay(records, lineUp));
  if (matches.length === 0) return [];
  const holders = await records.holdersOf(matches.map(({ id }) => id));
  const counterparts: Counterpart[] = [];
  for (const match of matches.sort((one, other) => one.state.position - other.state.position)) {
    const held =
      match.state.playedOn === lineUp.playedOn && (await holdAgainst(records, match, lineUp, result));
    if (held) counterparts.push({ ...held, holder: holders.get(match.id) });
  }
  return counterparts;
}

/** Looks up at once what `counterpartsOf` and `twinOf` will ask about each of these. */
export async function lookAhead(
  records: Records,
  typed: readonly { lineUp: LineUp; result: WrittenResult }[],
): Promise<void> {
  const keys: string[] = [];
  for (const { lineUp, result } of typed)
    keys.push(...(await keysOfDay(records, lineUp)), ...(await keysOfOutcome(records, lineUp, result)));
  await records.idsUnder(keys);
}

/**
 * The doubt, if the same sides have a match with these very frame scores on any day. It holds no name. `counts` may
 * rule a match out by the fixture that it is in, and those `passedOver` are not even read.
 */
export async function twinOf(
  records: Records,
  lineUp: LineUp,
  result: WrittenResult,
  { passedOver, counts }: { passedOver?: ReadonlySet<string>; counts?: (holder?: string) => boolean } = {},
): Promise<Doubt | undefined> {
  const ids = (await records.idsUnder(await keysOfOutcome(records, lineUp, result))).filter(
    (id) => !passedOver?.has(id),
  );
  for (let first = 0; first < ids.length; first += MATCHES_AT_ONCE) {
    const matches = await records.getAll(matchAggregate, ids.slice(first, first + MATCHES_AT_ONCE));
    await records.load(matches.flatMap(({ state }) => framesThatCount(state)[0]?.frameId ?? []));
    for (const match of matches) {
      if (
        !(await beginsAlike(records, match.state, result)) ||
        !(await holdAgainst(records, match, lineUp, result))?.hasSameFrames ||
        counts?.((await records.holdersOf([match.id])).get(match.id)) === false
      )
        continue;
      const { playedOn } = match.state;
      const said = say`It has the players and frame scores of ${forPrograms(`match ${match.id},`, 'a match')} on ${playedOn}. If it is that match, it needs no recording again; if its date was wrong, amend it.`;
      return { code: 'same-as-another', ...said, matchId: match.id, playedOn };
    }
  }
  return undefined;
}

async function keysOfDay(records: Records, { playerIds, playedOn }: LineUp): Promise<string[]> {
  const [ids] = await familiesOf(records, playerIds);
  return ids.map((id) => keyOfPlayer(id, playedOn));
}

/** Under every id that the players have had, and with either of a pair first. */
async function keysOfOutcome(
  records: Records,
  { playerIds, partnerIds }: LineUp,
  { frames }: WrittenResult,
): Promise<string[]> {
  if (frames.length === 0) return [];
  const winners = frames.map(({ scores }) => leaderOf(scores));
  const [players, partners] = [
    await familiesOf(records, playerIds),
    partnerIds && (await familiesOf(records, partnerIds)),
  ];
  const [home, away] = bySide((side) => [...players[side], ...(partners?.[side] ?? [])]);
  return home.flatMap((one) => away.map((other) => keyOfOutcome([one, other], winners)));
}

async function familiesOf(records: Records, ids: Pair<string>): Promise<Pair<string[]>> {
  const now = await playersNow(records, ids);
  return [await recordedIdsOf(records, now(ids[0])), await recordedIdsOf(records, now(ids[1]))];
}

/** Spares reading all the frames of most matches. */
async function beginsAlike(
  records: Records,
  match: Match,
  { frames: [written] }: WrittenResult,
): Promise<boolean> {
  const [first] = framesThatCount(match);
  if (!first || !written) return false;
  const { scores } = writtenFormOf((await records.get(frameAggregate, first.frameId)).state);
  return scores.every((score) => written.scores.includes(score));
}

/** Nothing unless it has the same sides. A sheet that has lost one break and gained another has mended it. */
export async function holdAgainst(
  records: Records,
  match: Stream<Match>,
  lineUp: LineUp,
  typed: WrittenResult,
  imported = false,
): Promise<Counterpart | undefined> {
  const { state } = match;
  if (statusOfMatch(state) === 'void') return undefined;
  const now = await playersNow(records, [...everyoneIn(lineUp), ...everyoneIn(state)]);
  const [ours, theirs] = [lineUp, state].map((each) => everyoneIn(each).map((id) => now(id).id)) as Pair<
    string[]
  >;
  const seats = ours.map((id) => theirs.indexOf(id) as Seat | -1);
  const isTurned = sideOf(seats[0] as Seat) === 1;
  const isSeated = (seat: Seat | -1, index: number) =>
    seat !== -1 && (sideOf(seat) === index % 2) !== isTurned;
  if (ours.length !== theirs.length || !seats.every(isSeated)) return undefined;

  const breaks = typed.breaks.map(({ seat, points }) => ({ seat: seats[seat] as Seat, points }));
  const result = { ...(isTurned ? turned(typed) : typed), breaks };
  const known = await knownResultOf(records, state);
  return {
    match,
    isTurned,
    result,
    likeness: compare(result, known, { handicaps: state.handicaps, imported }),
    hasSameFrames: known.frames.length > 0 && scoresIn(result) === scoresIn(known),
  };
}

/** As it would be written down. */
export async function knownResultOf(
  records: Records,
  match: Match,
): Promise<WrittenResult & { hasShots: boolean }> {
  const counted = await records.getAll(
    frameAggregate,
    framesThatCount(match).map(({ frameId }) => frameId),
  );
  const frames = counted.map((frame) => frame.state).filter((frame) => statusOf(frame) === 'finished');
  return {
    frames: frames.map(writtenFormOf),
    framesWon: framesWon(match),
    breaks: match.breaks,
    hasShots: frames.some(({ isWritten }) => !isWritten),
  };
}
