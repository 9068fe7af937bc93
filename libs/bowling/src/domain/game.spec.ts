import type { GameEvent } from './events';
import { type Game, statusOf } from './game';
import {
  ANN,
  BOB,
  CAT,
  NINE_FRAMES,
  bowl,
  bowlOn,
  record,
  refusal,
  rollsIn,
  stampAt,
  times,
} from './game.testing';
import { positionsOf, seatOnLane } from './positions';
import { gameAfter } from './replay';
import { type Throw, canUndo, correctRolls, correctTotal, rollBall, undoRoll, voidGame } from './rules';
import { markOf } from './scorecard';

const roll = (game: Game, ball: Throw) => record(game, rollBall(game, ball));
const undo = (game: Game) => record(game, undoRoll(game));
const correct = (game: Game, seat: number, rolls: number[], fouls?: number[]) =>
  record(game, correctRolls(game, seat, { rolls, fouls }, 'Misread'), 100);

function orderOfPlay(game: Game) {
  const rolls = rollsIn(game);
  return game.deliveries.map(({ seat }) => `${'ABC'[seat]}${rolls[seat]?.shift()}`).join(' ');
}

const finished = bowl(1, ...times(20, 1));
const imported = record(undefined, {
  type: 'GameImported',
  data: {
    playedOn: '2024-11-15',
    number: 2,
    lines: [
      { playerId: 'ann', rolls: times(12, 10) },
      { playerId: 'bob', rolls: times(10, 0, 4), fouls: [1] },
    ],
  },
});

describe('taking turns', () => {
  it('gives each player a frame, in the order listed', () => {
    const game = bowl(3, 10, 3, 4, 5, 5, 2);
    expect([rollsIn(game), seatOnLane(game)]).toEqual([
      [
        [10, 2],
        [3, 4],
        [5, 5],
      ],
      ANN,
    ]);
  });

  it('returns to the first of those furthest behind after a player goes out of order', () => {
    const game = bowlOn(bowl(3), [10, 10, 4], BOB);
    expect([[], [10], [10, 10], [10, 10, 10]].map((rolls) => seatOnLane(bowlOn(game, rolls)))).toEqual([
      ANN,
      CAT,
      ANN,
      CAT,
    ]);
  });

  it('keeps a player on the lane for their bonus rolls, and ends with the last of them', () => {
    const game = bowl(2, ...times(18, 10), 10, 10);
    expect([seatOnLane(game), seatOnLane(bowlOn(game, [10]))]).toEqual([ANN, BOB]);
    expect(statusOf(bowlOn(game, [10, 7, 3]))).toBe('in-progress');
    const over = bowlOn(game, [10, 7, 3, 1]);
    expect([statusOf(over), seatOnLane(over)]).toEqual(['finished', null]);
  });

  it('takes an imported game a frame each in turn', () => {
    expect(orderOfPlay(gameAfter(imported, 5))).toBe('A10 B0 B4 A10 B0');
    expect([statusOf(imported), statusOf(gameAfter(imported, 5))]).toEqual(['finished', 'in-progress']);
    expect(gameAfter(imported, 5).cards[BOB]?.balls.map(markOf)).toEqual(['F', '4', '-']);
  });
});

describe('positions', () => {
  it.each([
    [
      [130, 133],
      [2, 1],
    ],
    [
      [80, 70, 80],
      [1, 3, 1],
    ],
    [
      [90, 80, 80, 70],
      [1, 2, 2, 4],
    ],
    [[0], [1]],
  ])('for %j are %j', (totals, positions) => {
    expect(positionsOf(totals)).toEqual(positions);
  });
});

describe('a roll', () => {
  it('counts 0 when it is a foul, and leaves the pins for a spare', () => {
    expect(rollBall(bowl(1), { pins: 7, foul: true }).data).toEqual({
      playerId: 'ann',
      frame: 1,
      roll: 1,
      pins: 0,
      foul: true,
      disallowed: 7,
    });
    expect(bowlOn(roll(bowl(1), { pins: 7, foul: true }), [10]).cards[ANN]?.balls.map(markOf)).toEqual([
      'F',
      '/',
    ]);
  });

  it.each([{ frame: 2 }, { roll: 2 }, { frame: 2, roll: 2 }])('may say that it is %j', (belief) => {
    expect(rollsIn(roll(bowl(1, 10, 3), { pins: 4, ...belief }))).toEqual([[10, 3, 4]]);
  });

  it.each([
    [[], 11],
    [[1], 10],
    [[6], 5],
    [[...NINE_FRAMES, 10, 6], 10],
    [[...NINE_FRAMES, 10, 10], 11],
    [times(20, 1), 11],
  ])('after %j cannot knock down %i', (rolls, pins) => {
    const game = bowl(1, ...rolls);
    expect(() => roll(game, { pins })).toThrow(refusal('max-pins-exceeded', /^Max pins exceeded/));
  });

  it.each([
    [
      [10],
      { frame: 1, roll: 2 },
      /^You are not eligible for roll 2 of frame 1: the ball due is roll 1 of frame 2/,
    ],
    [[3], { frame: 2 }, /^You are not eligible for roll 2 of frame 2/],
    [[3, 4], { roll: 3 }, /^You are not eligible for roll 3/],
    [times(20, 1), { roll: 3 }, /^You are not eligible for roll 3/],
    [times(20, 1), { frame: 10, roll: 3 }, /^You are not eligible for roll 3/],
  ])('after %j cannot be %j', (rolls, belief, saying) => {
    const game = bowl(1, ...rolls);
    expect(() => roll(game, { pins: 4, ...belief })).toThrow(refusal('roll-not-due', saying));
  });

  it('is refused for a player who has finished, while others bowl on', () => {
    expect(() => bowlOn(finished, [4])).toThrow(refusal('game-finished'));
    const game = bowlOn(bowl(2), times(12, 10), ANN);
    expect(() => bowlOn(game, [4], ANN)).toThrow(refusal('game-finished'));
    expect(rollsIn(bowlOn(game, [4]))[BOB]).toEqual([4]);
  });
});

describe('undo', () => {
  it('takes back the latest roll, whoever bowled it', () => {
    expect(rollsIn(undo(bowlOn(bowl(2, 3), [10], BOB)))).toEqual([[3], []]);
  });

  it('reopens a finished game, and remembers how it had ended', () => {
    const game = undo(finished);
    expect([statusOf(game), game.earlier]).toEqual([
      'in-progress',
      [{ playedOn: '2024-11-15', number: null, lane: null, playerIds: ['ann'], cards: finished.cards }],
    ]);
  });

  it.each([
    ['before the first roll', bowl(2)],
    ['in an imported game', imported],
  ])('is refused %s', (_when, game) => {
    expect(canUndo(game, game.deliveries.length)).toBe(false);
    expect(() => undo(game)).toThrow(refusal('nothing-to-undo'));
  });
});

describe('a correction', () => {
  const game = bowl(2, 3, 4, 10, 5, 5, 2);

  it.each([
    [[10, 5, 5], 'A10 B10 A5 A5 B2'],
    [[3, 4, 5, 5, 9], 'A3 A4 B10 A5 A5 B2 A9'],
    [[3], 'A3 B10 B2'],
    [[], 'B10 B2'],
  ])("of Ann's rolls to %j keeps the order of play", (rolls, order) => {
    expect(orderOfPlay(correct(game, ANN, rolls))).toBe(order);
  });

  it('stamps only the rolls that it changes', () => {
    expect(correct(game, BOB, [9, 1, 2]).deliveries.map(({ stamp }) => stamp.position)).toEqual([
      2, 3, 100, 100, 5, 6, 7,
    ]);
  });

  it('keeps a foul that is still a 0', () => {
    const fouled = roll(bowl(1), { pins: 0, foul: true });
    expect(correct(fouled, ANN, [0, 4, 0]).cards[ANN]?.balls.map(markOf)).toEqual(['F', '4', '-']);
    expect(correct(fouled, ANN, [2]).cards[ANN]?.balls.map(markOf)).toEqual(['2']);
  });

  it('turns a 0 into a foul and back, and marks nothing else as one', () => {
    const fouled = correct(bowl(1, 0, 4), ANN, [0, 4], [1]);
    expect(fouled.cards[ANN]?.balls.map(markOf)).toEqual(['F', '4']);
    expect(correct(fouled, ANN, [0, 4], []).cards[ANN]?.balls.map(markOf)).toEqual(['-', '4']);
    for (const roll of [2, 3])
      expect(() => correct(fouled, ANN, [0, 4], [roll])).toThrow(refusal('correction-impossible', /as a 0/));
  });

  it('puts a total in place of rolls, unless they make it', () => {
    expect(correctTotal(finished, ANN, 20, 'Misread')).toBeUndefined();
    const game = record(finished, correctTotal(finished, ANN, 21, 'Misread') as GameEvent);
    expect([game.cards, game.deliveries]).toEqual([[{ balls: [], due: null, total: 21 }], []]);
    expect(orderOfPlay(correct(game, ANN, times(12, 10)))).toBe(
      times(12, 10)
        .map((pins) => `A${pins}`)
        .join(' '),
    );
  });

  it('can finish a game, but does not renew the time of a finish', () => {
    expect(correct(bowl(1), ANN, times(12, 10)).finishedAt).toBe(stampAt(100).recordedAt);
    expect(correct(finished, ANN, times(12, 10)).finishedAt).toBe(stampAt(21).recordedAt);
  });

  it('mends an imported game', () => {
    expect(rollsIn(correct(imported, ANN, times(21, 5)))).toEqual([times(21, 5), times(10, 0, 4)]);
  });

  it.each([
    ['too many pins', game, [8, 7], 'max-pins-exceeded', /^Max pins exceeded in frame 1/],
    ['too many rolls', game, times(13, 10), 'correction-impossible', /1 more roll/],
    ['part of a finished game', finished, times(19, 1), 'correction-impossible', /whole game/],
  ])('is refused with %s', (_fault, before, rolls, code, saying) => {
    expect(() => correct(before, ANN, rolls)).toThrow(refusal(code, saying));
  });
});

describe('a replaced game', () => {
  it("has the new file's players and rolls, and remembers the old", () => {
    const lines = [{ playerId: 'cat', rolls: times(21, 5) }];
    const game = record(imported, { type: 'GameReplaced', data: { lines, reason: 'Wrong lane' } });
    expect([game.playerIds, rollsIn(game), game.finishedAt]).toEqual([
      ['cat'],
      [times(21, 5)],
      imported.finishedAt,
    ]);
    expect(game.earlier).toMatchObject([{ playerIds: ['ann', 'bob'], cards: imported.cards }]);
  });
});

describe('the position of a result', () => {
  it('is that of the last event to give it, change it or take it away', () => {
    const reopened = record(finished, undoRoll(finished), 30);
    const games = [bowl(1, 4), finished, correct(finished, ANN, times(12, 10)), reopened, undo(reopened)];
    expect(games.map((game) => game.resultPosition)).toEqual([null, 21, 100, 30, 30]);
  });
});

describe('a stored game', () => {
  it('is read whole, even if the rules would now refuse its rolls', () => {
    const rolls = [8, 7, ...times(12, 10)];
    const data = { playedOn: '2024-11-15', number: 1, lines: [{ playerId: 'ann', rolls }] };
    const game = record(undefined, { type: 'GameImported', data });
    expect([statusOf(game), rollsIn(game)]).toEqual(['finished', [rolls]]);
    const late = record(finished, {
      type: 'BallRolled',
      data: { playerId: 'ann', frame: 10, roll: 3, pins: 4 },
    });
    expect(rollsIn(late)).toEqual([[...times(20, 1), 4]]);
  });
});

describe('a void game', () => {
  const played = bowl(2, 3);
  const game = record(played, voidGame(played, 'Practice'));

  it('can still be read, with nobody on the lane', () => {
    expect([statusOf(game), seatOnLane(game), rollsIn(game)]).toEqual(['void', null, [[3], []]]);
  });

  it('takes no more commands', () => {
    for (const command of [
      () => bowlOn(game, [1]),
      () => undo(game),
      () => correct(game, ANN, [4]),
      () => voidGame(game, 'Again'),
    ]) {
      expect(command).toThrow(refusal('game-void'));
    }
  });
});
