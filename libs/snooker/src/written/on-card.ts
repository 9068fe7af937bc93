// A recorded match that a card speaks of.

import type { Records, Stream, UnitOfWork } from '@scorebook/event-store';
import { playersNow } from '@scorebook/players';
import {
  type LineUp,
  type Match,
  type Pair,
  type Replacing,
  type Standing,
  type WrittenResult,
  areSound,
  breaksIn,
  bySide,
  compare,
  everyFrameOf,
  everyoneIn,
  frameAggregate,
  framesThatCount,
  framesWon,
  framesWonIn,
  historyOf,
  lineUpOf,
  looksLikeCount,
  matchAggregate,
  notationOf,
  readingsOf,
  sideOf,
  statusOfMatch,
  turned,
  writtenFormOf,
} from '../domain';
import { inWords } from './notes';
import { addToResult, amendLineUp, replaceResult, voidFrames } from './results';
import { type Counterpart, knownResultOf } from './typed';

export interface CardTerms extends Replacing {
  playedOn?: string;
  /** In the match's order of sides. */
  handicaps?: Pair<number>;
  /** With one, the card's result takes the place of the recorded one. Without, it only adds to it. */
  reason?: string;
  importId?: string;
}

/** Writes only what differs. Frames stay under a count that agrees with them. */
export async function bringInLine(unit: UnitOfWork, found: Counterpart, terms: CardTerms): Promise<void> {
  const { id, state } = found.match;
  const { likeness, result } = found;
  const { playedOn = state.playedOn, handicaps = state.handicaps, reason, importId } = terms;
  const amend = async () => {
    if (playedOn === state.playedOn && handicaps.join() === state.handicaps.join()) return;
    const amendment = { ...lineUpOf(state), playedOn, handicaps, reason: reason ?? 'As its card has it' };
    await amendLineUp(unit, await unit.get(matchAggregate, id), amendment, importId);
  };
  // Other starts change the scores of strokes, whereas written scores must leave room for them.
  if (state.format) await amend();
  const match = await unit.get(matchAggregate, id);
  const saysLess =
    likeness !== 'differs' &&
    result.frames.length === 0 &&
    state.count === null &&
    statusOfMatch(state) === 'finished';
  if (reason !== undefined && !saysLess) await replaceResult(unit, match, result, { ...terms, reason });
  else if (typeof likeness === 'object')
    addToResult(unit, match, state.partnerIds ? { ...likeness, breaks: result.breaks } : likeness, importId);
  if (!state.format) await amend();
}

/** How the match has come away from this result, if it ever had it. */
export async function formerStanding(
  records: Records,
  { state }: Stream<Match>,
  { playerIds }: LineUp,
  result: WrittenResult,
): Promise<Standing | undefined> {
  if (state.retracted) return undefined;
  const frames = await records.getAll(frameAggregate, everyFrameOf(state));
  const histories = new Map(frames.map((frame) => [frame.id, historyOf(frame.state)]));
  const readings = readingsOf({ ...state, partnerIds: undefined }, histories);
  const now = await playersNow(records, [
    ...playerIds,
    ...readings.flatMap(({ lineUp }) => lineUp.playerIds),
  ]);
  const keyOf = (ids: string[]) => ids.map((id) => now(id).id).join();
  const ways = new Map([
    [keyOf(playerIds), result],
    [keyOf(playerIds.toReversed()), turned(result)],
  ]);
  return readings.find((reading) => {
    const row = reading.standing !== 'current' && ways.get(keyOf(reading.lineUp.playerIds));
    return row && compare(row, reading, { handicaps: state.handicaps, imported: false }) === 'same';
  })?.standing;
}

/** Voids it as if it had never been recorded, in a way that undoing the import takes back. */
export async function retractMatch(
  unit: UnitOfWork,
  id: string,
  reason: string,
  importId: string,
): Promise<void> {
  const match = await unit.get(matchAggregate, id);
  const frameIds = framesThatCount(match.state).map(({ frameId }) => frameId);
  await voidFrames(unit, frameIds, reason);
  const data = { reason, retracted: true as const, importId };
  unit.append(matchAggregate, match, { type: 'MatchVoided', data });
}

export async function matchInWords(records: Records, id: string): Promise<string> {
  const { state } = await records.get(matchAggregate, id);
  const names = state.playerIds.map(await playersNow(records, state.playerIds)).map(({ name }) => name);
  const starts = state.handicaps.some(Boolean) ? `, from starts of ${state.handicaps.join(' and ')}` : '';
  return `${inWords(names, await knownResultOf(records, state))}${starts}, on ${state.playedOn}`;
}

/** Strokes give a break for every visit. */
const LOWEST_BREAK_WRITTEN = 20;

/**
 * A finished match as a card would have it, with `homeIds` first. `breaks` are those that its brackets do not give to
 * a player. It has no frames if their scores would not tell who won them, as when one was conceded from ahead or early.
 */
export async function matchAsWritten(records: Records, id: string, homeIds: readonly string[]) {
  const { state } = await records.get(matchAggregate, id);
  const counted = await records.getAll(
    frameAggregate,
    framesThatCount(state).map(({ frameId }) => frameId),
  );
  const made = counted.map(({ state: frame }) => breaksIn(frame));
  const highest = (seat: number) =>
    Math.max(...made.flat().map((each) => (each.seat === seat ? each.points : 0)));
  const noted = made.map((breaks, index) =>
    breaks.filter(
      ({ seat, points }) =>
        counted[index]?.state.isWritten === true || points >= Math.min(LOWEST_BREAK_WRITTEN, highest(seat)),
    ),
  );
  const frames = counted.map(({ state: frame }, index) => ({
    scores: writtenFormOf(frame).scores,
    breaks: bySide((side) =>
      (noted[index] ?? []).filter(({ seat }) => sideOf(seat) === side).map(({ points }) => points),
    ),
  }));
  const tellWinners =
    framesWonIn(frames).join() === framesWon(state).join() &&
    areSound(frames, state.handicaps) &&
    !looksLikeCount(frames);
  const result = { frames: tellWinners ? frames : [], framesWon: framesWon(state), breaks: [] };
  const loose = [...(tellWinners && !state.partnerIds ? [] : noted.flat()), ...state.breaks];
  return {
    frames: (homeIds.includes(state.playerIds[0]) ? result : turned(result)).frames
      .map(notationOf)
      .join('; '),
    breaks: loose.map(({ seat, points }) => ({ playerId: everyoneIn(state)[seat] ?? '', points })),
  };
}
