import fc from 'fast-check';
import { bowl, record } from '@bowling/game.testing';
import { correctRolls, join, rollBall, undoRoll, withdraw } from '@bowling/rules';
import { gameAfter } from './next-ball';

// The app may not import the server, but what it foresees is held against the server's own view.
const { viewOfGame } = jest.requireActual('../../../../libs/bowling/src/queries/show-game');

const player = fc.constantFrom('ann', 'bob', 'cat', 'dee');
const pins = fc.constantFrom(0, 3, 5, 10, 10);
const inTurn = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({ type: fc.constant('RollBall'), pins, foul: fc.constantFrom(false, false, true) }),
  },
  { weight: 3, arbitrary: fc.constant({ type: 'UndoRoll' }) },
  { weight: 3, arbitrary: fc.record({ type: fc.constantFrom('JoinGame', 'WithdrawPlayer'), player }) },
);
const anyCall = fc.oneof(
  { weight: 12, arbitrary: inTurn },
  fc.record({ type: fc.constant('RollBall'), pins, player }),
);
const correction = fc.record({
  type: fc.constant('CorrectGame'),
  player,
  rolls: fc.array(pins, { maxLength: 20 }),
});
const calls = (call, maxLength) => fc.array(call, { maxLength, size: 'max' });

function decide(game, call) {
  const seat = call.player && game.playerIds.indexOf(call.player);
  if (call.type === 'UndoRoll') return undoRoll(game);
  if (call.type === 'JoinGame') return join(game, call.player);
  if (seat < 0) throw new Error('Not in this game');
  if (call.type === 'CorrectGame') return correctRolls(game, seat, call, 'Misheard');
  return call.type === 'RollBall' ? rollBall(game, call, seat) : withdraw(game, seat);
}

/** The game after those of the calls that the server takes, and those calls. */
function played(from, all, firstPosition) {
  let game = from;
  const taken = all.filter((call, index) => {
    try {
      return (game = record(game, decide(game, call), firstPosition + index));
    } catch {
      return false;
    }
  });
  return [game, taken];
}

function viewOf(state) {
  const view = viewOfGame({ id: 'game', version: 1, state }, (id) => ({ id, name: id }), new Map());
  // Whether an undo was late enough to be a correction is for the server's clock to say.
  return { ...view, correctedAt: null, choices: { marks: view.choices.marks, undo: view.choices.undo } };
}

it('foresees what the server will show, after any rolls, joins, withdrawals and undos', () => {
  const past = calls(fc.oneof({ weight: 20, arbitrary: anyCall }, correction), 90);
  const property = fc.property(past, calls(anyCall, 25), (before, waiting) => {
    const [recorded] = played(bowl(2), before, 2);
    const [expected, ahead] = played(recorded, waiting, 200);
    expect(gameAfter(viewOf(recorded), recorded, ahead)).toEqual(viewOf(expected));
  });
  fc.assert(property, { seed: 25, numRuns: 400 });
});

it('without the log, foresees the same of play in turn, or else nothing after an undo', () => {
  const property = fc.property(calls(inTurn, 90), calls(inTurn, 25), (before, waiting) => {
    const [recorded] = played(bowl(2), before, 2);
    const [expected, ahead] = played(recorded, waiting, 200);
    const foreseen = gameAfter(viewOf(recorded), undefined, ahead);
    if (foreseen) expect(foreseen).toEqual(viewOf(expected));
    else expect(ahead).toContainEqual({ type: 'UndoRoll' });
  });
  fc.assert(property, { seed: 25, numRuns: 400 });
});
