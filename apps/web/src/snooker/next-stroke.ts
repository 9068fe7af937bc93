import type { BallOn } from '@snooker/balls';
import { choicesOn } from '@snooker/choices';
import { judge } from '@snooker/rules';
import { type Seat, bySide, sideOf } from '@snooker/sides';
import type { Step } from '@snooker/steps';
import { type Table, ballsLeftOn, openingTable, startingTally, tableAfter } from '@snooker/table';
import type { Frame } from '../api/types';
import { lookAhead } from '../taps/look-ahead';
import { coloursAmong } from './ball';
import { type Call, EVERYTHING, type Offer, PENALTIES } from './calls';
import { everyoneIn } from './sides';

const FULL_TRIANGLE = 15;

const seatOf = (frame: Frame, id: string | null) =>
  Math.max(
    0,
    everyoneIn(frame).findIndex((person) => person.id === id),
  ) as Seat;

/** As much of the table as the rules need. `earlier` are the states before this one. */
function tableIn(frame: Frame, earlier: Frame[]): Table {
  const { choices, players, redsLeft } = frame;
  const table = openingTable(redsLeft, [0, 0], seatOf(frame, frame.strikerId), everyoneIn(frame).length > 2);
  const fouledFrom = choices.playAgain && earlier.findLast(({ atTableId }) => atTableId !== frame.atTableId);
  return {
    ...table,
    ballOn: (frame.ballOn ?? 'black') as BallOn,
    nominated: coloursAmong([frame.nominated ?? ''])[0] ?? null,
    freeBall: coloursAmong([frame.freeBall ?? ''])[0] ?? null,
    beforeFoul:
      fouledFrom === false
        ? null
        : tableIn(fouledFrom ?? { ...frame, choices: { ...choices, playAgain: false } }, []),
    freeBallOpen: choices.freeBall.length > 0,
    tossOpen: choices.chooseStriker,
    tallies: bySide((side) => startingTally(players[side]?.score ?? 0)),
    winner: frame.status === 'in-progress' ? null : sideOf(seatOf(frame, frame.winnerId)),
  };
}

function offerOn(table: Table): Offer {
  const choices = choicesOn(table);
  return {
    ...choices,
    notOn: ballsLeftOn(table).filter((ball) => !choices.pot.includes(ball)),
    penalties: PENALTIES.filter((points) => points >= (choices.lowestFoul ?? Infinity)),
  };
}

/** What the pad may offer once the calls on their way are recorded, and to whom. `history` ends with `frame`. */
export function nextStroke(frame: Frame, history: Frame[], ahead: Call[]) {
  const [first = frame] = history;
  const opening = first.steps === 0 ? tableIn(first, []) : openingTable(FULL_TRIANGLE, [0, 0], 0, false);
  function after(table: Table, call: Call): Table {
    const seat = seatOf(frame, 'player' in call ? call.player : null);
    const step = { ...call, seat, side: sideOf(seat) } as Step;
    try {
      return tableAfter(table, step, judge(table, step, opening), opening);
    } catch {
      // Scorebook will refuse it, and say why.
      return table;
    }
  }
  // Only undos reach back, and by one state each.
  const reach = Math.max(0, history.length - 1 - ahead.length);
  const tables = history.slice(reach).map((each, index) => tableIn(each, history.slice(0, reach + index)));
  const { state, steps } = lookAhead(tables, ahead, 'UndoShot', after);
  return {
    offer: state ? offerOn(state) : EVERYTHING,
    striker: state?.winner === null ? everyoneIn(frame)[state.seat] : undefined,
    steps,
  };
}
