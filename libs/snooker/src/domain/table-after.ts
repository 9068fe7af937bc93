import type { Pair } from './sides';
import type { Outcome, Step } from './steps';
import type { Table } from './table';
import { opponentsTally, strikersTally, type Tally } from './tally';

/** Applies an outcome as it was recorded. Scores, the turn and the ball on are never worked out again here. */
export function tableAfter(table: Table, step: Step, outcome: Outcome, opening: Table): Table {
  switch (step.type) {
    case 'RestartFrame':
      return opening;
    case 'Nominate':
      return table.ballOn === 'colour' ? { ...table, nominated: step.colour } : table;
    case 'NominateFreeBall':
      return { ...table, freeBall: step.colour };
    case 'ChooseStriker':
      return { ...table, atTable: step.side };
    case 'PlayAgain': {
      const offenderHadFreeBall = Boolean(step.replace && table.beforeFoul?.freeBall);
      return { ...movedOn(table, outcome), freeBallOpen: offenderHadFreeBall };
    }
    default:
      return movedOn(table, outcome);
  }
}

/** Nominations lapse, and the only choices open are those that this outcome brings. */
function movedOn(table: Table, outcome: Outcome): Table {
  const ended = 'winner' in outcome;
  const { atTable, ballOn, redsLeft } = ended ? table : outcome;
  const respotted = !ended && outcome.blackRespotted === true;
  const choiceAfterFoul = outcome.penalty > 0 && !ended && !respotted;
  const turnGoesOn = !ended && atTable === table.atTable;
  return {
    atTable,
    ballOn,
    redsLeft,
    nominated: null,
    freeBall: null,
    beforeFoul: choiceAfterFoul ? table : null,
    freeBallOpen: choiceAfterFoul,
    tossOpen: respotted,
    respottedBlack: table.respottedBlack || respotted,
    currentBreak: turnGoesOn ? table.currentBreak + outcome.points : 0,
    tallies: talliesAfter(table, outcome),
    winner: ended ? outcome.winner : null,
  };
}

function talliesAfter({ tallies, currentBreak }: Table, outcome: Outcome): Pair<Tally> {
  return outcome.striker === 0
    ? [strikersTally(tallies[0], outcome, currentBreak), opponentsTally(tallies[1], outcome)]
    : [opponentsTally(tallies[0], outcome), strikersTally(tallies[1], outcome, currentBreak)];
}
