import type { Colour } from './balls';
import { mayUndo } from './decisions';
import { type Frame, statusOf, tableOf } from './frame';
import { lowestFoulOn, mayBeFreeBall, mayNominate } from './referee';
import { mayHitFirst } from './stroke';
import { ballsLeftOn } from './table';

/** What a scoring pad may offer now, so that it need not know any rule. */
export interface Choices {
  /** The balls that PotBall would fairly pot. */
  pot: Colour[];
  nominate: Colour[];
  freeBall: Colour[];
  playAgain: boolean;
  chooseStriker: boolean;
  /** The least that CallFoul accepts; null once the frame is over. */
  lowestFoul: number | null;
  undo: boolean;
}

export function choicesOf(frame: Frame): Choices {
  const table = tableOf(frame);
  const inPlay = statusOf(frame) === 'in-progress';
  const balls = inPlay ? ballsLeftOn(table) : [];
  return {
    pot: balls.filter((ball) => mayHitFirst(table, ball)),
    nominate: balls.filter((ball) => mayNominate(table, ball)),
    freeBall: table.freeBallOpen ? balls.filter((ball) => mayBeFreeBall(table, ball)) : [],
    playAgain: inPlay && table.beforeFoul !== null,
    chooseStriker: inPlay && table.tossOpen,
    lowestFoul: inPlay ? lowestFoulOn(table) : null,
    undo: mayUndo(frame),
  };
}
