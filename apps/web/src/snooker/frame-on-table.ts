import type { BallOn } from '@snooker/balls';
import { choicesOn } from '@snooker/choices';
import { pointsRemaining, snookersRequired } from '@snooker/rules';
import { bySide, sideOf } from '@snooker/sides';
import { type Table, ballsLeftOn, openingTable, startingTally } from '@snooker/table';
import type { Frame } from '../api/types';
import { coloursAmong } from './ball';
import { type Side, everyoneIn, seatOf } from './sides';

export const FULL_TRIANGLE = 15;

/** The table that a frame's view shows. `earlier` are the states before this one. */
export function tableIn(frame: Frame, earlier: Frame[]): Table {
  const { choices, players, redsLeft, currentBreak, respottedBlack } = frame;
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
    respottedBlack,
    currentBreak,
    tallies: bySide((side) => {
      const { score = 0, fouls, potted, breaks = [] } = players[side] ?? {};
      return { score, fouls: fouls ?? 0, potted: potted ?? startingTally(0).potted, breaks };
    }),
    winner: frame.status === 'in-progress' ? null : sideOf(seatOf(frame, frame.winnerId)),
  };
}

type Heading = Pick<Frame, 'id' | 'version' | 'playedOn' | 'matchId' | 'handicaps'> & { players: Side[] };

/** The view that Scorebook will give of a table that it has yet to hear of. */
export function frameOn(table: Table, heading: Heading, steps: number): Frame {
  const isOn = table.winner === null;
  const atTable = isOn ? heading.players[table.atTable] : undefined;
  const striker = isOn ? everyoneIn(heading)[table.seat] : undefined;
  const winner = heading.players[table.winner ?? -1];
  return {
    correctedAt: null,
    ...heading,
    status: isOn ? 'in-progress' : 'finished',
    players: heading.players.map(({ id, name, partner = null }, side) => {
      const tally = table.tallies[side] ?? startingTally(0);
      return { id, name, partner, ...tally, highestBreak: Math.max(0, ...tally.breaks) };
    }),
    atTable: atTable?.name ?? null,
    atTableId: atTable?.id ?? null,
    striker: striker?.name ?? null,
    strikerId: striker?.id ?? null,
    ballOn: isOn ? table.ballOn : null,
    nominated: table.nominated,
    freeBall: table.freeBall,
    respottedBlack: table.respottedBlack,
    redsLeft: table.redsLeft,
    ballsLeft: ballsLeftOn(table),
    currentBreak: table.currentBreak,
    pointsRemaining: pointsRemaining(table),
    snookersRequired: snookersRequired(table),
    winner: winner?.name ?? null,
    winnerId: winner?.id ?? null,
    steps,
    written: false,
    choices: { ...choicesOn(table), undo: steps > 0 },
  };
}
