import type { Colour } from './balls';
import { lowestPenalty, mayBeFreeBall, mayHitFirst, mayNominate } from './rules';
import { type Table, ballsLeftOn, knownBallOn } from './table';

/** What a scoring pad may offer, so that it need not know any rule. */
export interface Choices {
  /** The balls that PotBall would fairly pot. */
  pot: Colour[];
  nominate: Colour[];
  freeBall: Colour[];
  playAgain: boolean;
  chooseStriker: boolean;
  /** The least that CallFoul accepts; null once the frame is over. */
  lowestFoul: number | null;
}

export const NO_CHOICES: Choices = {
  pot: [],
  nominate: [],
  freeBall: [],
  playAgain: false,
  chooseStriker: false,
  lowestFoul: null,
};

export function choicesOn(table: Table): Choices {
  if (table.winner !== null) return NO_CHOICES;
  const balls = ballsLeftOn(table);
  return {
    pot: balls.filter((ball) => mayHitFirst(table, ball)),
    nominate: balls.filter((ball) => mayNominate(table, ball)),
    freeBall: table.freeBallOpen ? balls.filter((ball) => mayBeFreeBall(table, ball)) : [],
    playAgain: table.beforeFoul !== null,
    chooseStriker: table.tossOpen,
    lowestFoul: lowestPenalty(knownBallOn(table)),
  };
}
