import {
  compare,
  type FrameHistory,
  historyOf,
  type Reading,
  readingsOf,
  turned,
  type WrittenResult,
} from './comparison';
import { correct, LINE_UP, play, stampAt } from './frame.testing';
import { type Match, matchAggregate, type MatchEvent } from './match';
import type { Pair } from './sides';
import { framesWonIn, NO_HANDICAPS, notationOf, readFrames } from './written-result';

/** Like "3-1 | 64 | " for a count with a 64 by the first player, or "70(50)-20; 10-60" for frames. */
function resultOf(text: string): WrittenResult {
  const [scores = '', ...bySeat] = text.split('|');
  const read = readFrames(scores);
  const count = read.find((frame) => Math.max(...frame.scores) < 20)?.scores;
  const breaks = bySeat.flatMap((list, seat) =>
    (list.match(/\d+/g) ?? []).map((points) => ({ seat: seat as 0 | 1, points: Number(points) })),
  );
  return { frames: count ? [] : read, framesWon: count ?? framesWonIn(read), breaks };
}

function held(
  row: string,
  recorded: string,
  { imported = true, hasShots = false, handicaps = NO_HANDICAPS } = {},
) {
  const known: Reading = { ...resultOf(recorded), standing: 'current', lineUp: LINE_UP, hasShots };
  const likeness = compare(resultOf(row), known, {
    handicaps,
    imported,
    broughtBy: imported ? 'a sheet' : undefined,
  });
  if (typeof likeness === 'string') return likeness;
  return `adds ${likeness.frames.length} frames, leaving ${likeness.breaks.map(({ points }) => points).join() || 'no'} loose`;
}

describe('a row against a written result', () => {
  it.each([
    ['70(30,20)-20', '70(20,30)-20', 'same'],
    ['1-1', '70-20; 10-60', 'same'],
    ['1-0 | 50', '70(50)-20', 'same'],
    ['70-20', '70-20 | 50', 'same'],
    ['70(50)-20', '70-20', 'differs'],
    ['2-0', '70-20; 10-60', 'differs'],
    ['70-20; 10-60', '2-0', 'differs'],
    ['70-20; 10-60', '1-1 | 50', 'adds 2 frames, leaving 50 loose'],
    ['70(50)-20', '1-0 | 50', 'adds 1 frames, leaving no loose'],
    ['40-20', '1-0 | 50', 'differs'],
    ['70-20 | 50', '70-20', 'adds 0 frames, leaving 50 loose'],
    ['1-0 | 80', '70-20', 'differs'],
    ['3-1 | | 40', '3-1 | 64', 'adds 0 frames, leaving 64,40 loose'],
    ['3-1 | 65', '3-1 | 64', 'differs'],
    ['3-1 | | 64', '3-1 | 64', 'differs'],
  ])('%s against %s: %s', (row, recorded, likeness) => {
    expect(held(row, recorded)).toBe(likeness);
  });

  it.each([
    ['70-20', '70(50)-20', 'same'],
    ['70(50)-20', '70-20', 'adds 0 frames, leaving 50 loose'],
    ['70(30)-20', '70(31)-20', 'differs'],
  ])('%s against %s that was typed: %s', (row, recorded, likeness) => {
    expect(held(row, recorded, { imported: false })).toBe(likeness);
  });

  it('takes another break as one more, where no sheet gave the first', () => {
    expect(held('3-1 | 65', '3-1 | 30', { imported: false })).toBe('adds 0 frames, leaving 30,65 loose');
  });

  it("adds no frames that the match's handicaps rule out", () => {
    expect(held('70-20', '1-0', { handicaps: [0, 21] })).toBe('differs');
  });

  it('holds only the scores against shots', () => {
    expect(held('70(50)-20 | 12', '70-20', { hasShots: true })).toBe('same');
  });

  it('can be turned round', () => {
    expect(turned(resultOf('70(50)-20; 10-60 | 9'))).toEqual(resultOf('20-70(50); 60-10 | | 9'));
  });
});

describe('the readings of a match', () => {
  const { playerIds, playedOn } = LINE_UP;
  const reason = 'Misread';
  const start: MatchEvent = {
    type: 'MatchStarted',
    data: { playerIds, playedOn, bestOf: 1, playAll: false, reds: 15, handicaps: NO_HANDICAPS },
  };
  const played: MatchEvent[] = [
    start,
    { type: 'MatchFrameStarted', data: { frameId: 'one' } },
    { type: 'MatchFrameChanged', data: { frameId: 'one', status: 'finished', winner: 0 } },
  ];
  const frame = play({}, 'pot red, pot black, concede Bob');
  const amendment = (changes: { playerIds?: Pair<string>; partnerIds?: Pair<string> }): MatchEvent => ({
    type: 'MatchAmended',
    data: { playerIds, playedOn, handicaps: NO_HANDICAPS, rejudged: [], reason, ...changes },
  });

  function readings(history: FrameHistory, ...later: MatchEvent[]): string[] {
    const match = [...played, ...later].reduce<Match | undefined>(
      (state, event) => matchAggregate.evolve(state, event, stampAt(1)),
      undefined,
    );
    return readingsOf(match as Match, new Map([['one', history]])).map(
      ({ standing, lineUp, frames, framesWon }) =>
        `${standing} ${lineUp.playerIds[0]} ${frames.map(notationOf).join() || framesWon.join('-')}`,
    );
  }

  it('remember what a correction or a sheet has replaced', () => {
    expect(readings(historyOf(correct(frame, 2, 1, 'pot blue')))).toEqual([
      'current ann 6-0',
      'corrected ann 8-0',
    ]);
    const replaced: MatchEvent = {
      type: 'MatchResultReplaced',
      data: { frames: [], framesWon: [3, 1], reason },
    };
    expect(readings(historyOf(frame), replaced)).toEqual(['current ann 3-1', 'corrected ann 8-0']);
  });

  it('remember the line-up before an amendment, and have none for doubles', () => {
    expect(readings(historyOf(frame), amendment({ playerIds: ['bob', 'ann'] }))).toEqual([
      'current bob 8-0',
      'amended ann 8-0',
    ]);
    expect(readings(historyOf(frame), amendment({ partnerIds: ['cy', 'dee'] }))).toEqual(['amended ann 8-0']);
  });

  it('outlast a void', () => {
    expect(readings(historyOf(frame), { type: 'MatchVoided', data: { reason } })).toEqual(['voided ann 8-0']);
  });
});
