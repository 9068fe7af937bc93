import type { GameEvent } from './events';
import { type Game, statusOf } from './game';
import { ANN, BOB, CAT, bowl, bowlOn, record, refusal, rollsIn, times } from './game.testing';
import { resultOf, seatOnLane } from './positions';
import { gameAfter } from './replay';
import { amend, correctRolls, join, mostEventsIn, startGame, undoRoll, withdraw } from './rules';

const FRIDAY = { playedOn: '2024-11-15', number: null, lane: null };
const without = (game: Game, seat: number) => record(game, withdraw(game, seat));
const joinedBy = (game: Game, playerId: string) => record(game, join(game, playerId));
const totals = (...scores: number[]) =>
  record(undefined, {
    type: 'GameRecorded',
    data: {
      playedOn: FRIDAY.playedOn,
      number: null,
      lines: scores.map((total, seat) => ({ playerId: ['ann', 'bob', 'cat'][seat] ?? '', rolls: [], total })),
    },
  });
const verdicts = (game: Game) =>
  resultOf(game).bowlers.map(({ score, position, won, drew }) => [score, position, won, drew]);

describe('totals', () => {
  it('are a finished game, with positions', () => {
    expect(statusOf(totals(0))).toBe('finished');
    expect(verdicts(totals(150, 171))).toEqual([
      [150, 2, false, false],
      [171, 1, true, false],
    ]);
    expect(verdicts(totals(150, 150))).toEqual([
      [150, 1, false, true],
      [150, 1, false, true],
    ]);
  });

  it('take no rolls and no undo', () => {
    expect(() => bowlOn(totals(150), [4], ANN)).toThrow(refusal('game-finished'));
    expect(() => undoRoll(totals(150))).toThrow(refusal('nothing-to-undo', /totals/));
  });
});

describe('a player who withdraws', () => {
  const left = without(bowl(2, 10, 3), BOB);
  const over = bowlOn(left, times(11, 10));

  it('keeps their rolls, even in the middle of a frame, and is passed over', () => {
    expect([rollsIn(left), seatOnLane(left)]).toEqual([[[10], [3]], ANN]);
    expect(() => bowlOn(left, [4], BOB)).toThrow(refusal('player-withdrawn'));
    expect(() => withdraw(left, BOB)).toThrow(refusal('player-withdrawn'));
  });

  it('has no score, and is not someone to have beaten', () => {
    expect(verdicts(over)).toEqual([
      [300, 1, false, false],
      [null, null, false, false],
    ]);
  });

  it('finishes the game if the others are done', () => {
    const waiting = bowlOn(bowlOn(bowl(3), times(12, 10), ANN), times(20, 1), CAT);
    expect(verdicts(without(waiting, BOB))).toEqual([
      [300, 1, true, false],
      [null, null, false, false],
      [20, 2, false, false],
    ]);
  });

  it('cannot be the last, nor have finished', () => {
    expect(() => withdraw(left, ANN)).toThrow(refusal('last-player'));
    expect(() => withdraw(bowlOn(bowl(2), times(12, 10), ANN), ANN)).toThrow(refusal('game-finished'));
  });

  it('can come back, which reopens a finished game', () => {
    const back = joinedBy(over, 'bob');
    expect([statusOf(back), rollsIn(bowlOn(back, [7]))[BOB]]).toEqual(['in-progress', [3, 7]]);
  });

  it('stays withdrawn through a correction, unless it is a whole game', () => {
    const corrected = (rolls: number[]) =>
      resultOf(record(over, correctRolls(over, BOB, { rolls }, 'Misread')));
    expect(corrected([4]).bowlers[BOB]).toMatchObject({ withdrawn: true, score: null });
    expect(corrected(times(20, 1)).bowlers[BOB]).toMatchObject({ withdrawn: false, score: 20, position: 2 });
  });

  it('is in the replay until their last ball', () => {
    expect([1, 2].map((step) => gameAfter(over, step).cards[BOB]?.withdrawn)).toEqual([false, true]);
  });
});

describe('a player who joins', () => {
  const late = joinedBy(bowl(1, 10, 10), 'bob');

  it('catches up, and is in the replay from then on', () => {
    const game = bowlOn(late, [10, 10, 4]);
    expect(rollsIn(game)).toEqual([
      [10, 10, 4],
      [10, 10],
    ]);
    expect([1, 3].map((step) => gameAfter(game, step).playerIds)).toEqual([['ann'], ['ann', 'bob']]);
  });

  it('waits for the frame that is being bowled, and so does one who comes back', () => {
    const joined = joinedBy(bowl(2, 10, 10, 7), 'cat');
    expect([seatOnLane(joined), seatOnLane(bowlOn(joined, [2]))]).toEqual([ANN, CAT]);
    const back = joinedBy(bowlOn(without(bowl(2, 10, 3), BOB), [4]), 'bob');
    expect([seatOnLane(back), seatOnLane(bowlOn(back, [2]))]).toEqual([ANN, BOB]);
  });

  it('is refused twice over, and after the finish', () => {
    expect(() => join(late, 'bob')).toThrow(refusal('same-player'));
    expect(() => join(bowl(1, ...times(12, 10)), 'bob')).toThrow(refusal('game-finished'));
  });
});

describe('an undo', () => {
  const undone = (game: Game) => record(game, undoRoll(game));
  const seated = (game: Game) =>
    game.cards.map(({ balls, withdrawn }) => (withdrawn ? 'left' : balls.length));

  it('takes back rolls, joins and withdrawals, the latest first', () => {
    let game = bowlOn(joinedBy(without(joinedBy(bowl(2, 10), 'cat'), BOB), 'bob'), [4]);
    const seen = [seated(game)];
    while (game.deliveries.length > 0) seen.push(seated((game = undone(game))));
    expect(seen).toEqual([
      [1, 1, 0],
      [1, 0, 0],
      [1, 'left', 0],
      [1, 0, 0],
      [1, 0],
      [0, 0],
    ]);
  });

  it('reopens a game that a withdrawal finished', () => {
    const over = without(bowlOn(bowl(2), times(12, 10), ANN), BOB);
    expect([statusOf(over), statusOf(undone(over)), seated(undone(over))]).toEqual([
      'finished',
      'in-progress',
      [12, 0],
    ]);
  });

  it('takes back a join before any ball', () => {
    expect(undone(joinedBy(bowl(1), 'bob')).playerIds).toEqual(['ann']);
  });
});

describe('a game of 100 players', () => {
  const full = record(
    undefined,
    startGame(
      FRIDAY,
      Array.from({ length: 100 }, (_, seat) => `player ${seat}`),
    ),
  );

  it('has room for 21 balls each, and for mending them', () => {
    expect(statusOf(bowlOn(full, times(2_100, 5)))).toBe('finished');
    expect([mostEventsIn(full), mostEventsIn(bowl(2))]).toEqual([5_000, 2_000]);
  });

  it('has none for another player', () => {
    expect(() => join(full, 'ann')).toThrow(/at most 100 players/);
  });
});

describe('an amendment', () => {
  const game = bowl(2, 10, 3);
  const amended = (playerIds: string[]) => amend(game, { ...FRIDAY, playerIds }, 'Wrong way round');

  it('gives each player the seat and rolls of the one who stood there, and play goes on', () => {
    const after = bowlOn(record(game, amended(['bob', 'ann']) as GameEvent), [4]);
    expect([after.playerIds, rollsIn(after)]).toEqual([
      ['bob', 'ann'],
      [[10], [3, 4]],
    ]);
  });

  it('is nothing if all is as it was, and needs as many players', () => {
    expect(amended(['ann', 'bob'])).toBeUndefined();
    expect(() => amended(['ann'])).toThrow(refusal('correction-impossible', /as many players/));
  });
});
