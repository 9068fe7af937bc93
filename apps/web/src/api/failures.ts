import type { Problem } from './types';

/** Scorebook answered no, and wrote nothing. */
export class Refused extends Error {
  readonly doubts?: Doubt[];

  constructor(readonly problem: Problem) {
    super(problem.detail);
    this.doubts = problem.doubts?.map((doubt) => ({ ...doubt, index: problem.index ?? 0 }));
  }
}

/** Something that would be recorded on a guess. It is Scorebook's, or the page's own. */
export interface Doubt {
  code: string;
  message: string;
  plain?: string;
  /** Which of the commands that were sent has it, from 0. The page's own have none. */
  index?: number;
  /** The words on the button that accepts it. */
  goAhead?: string;
  onAccept?: () => void;
}

/** Nothing is recorded until the doubts are accepted, or what they are about is put right. */
export class InDoubt extends Error {
  constructor(readonly doubts: Doubt[]) {
    super(doubts.map(({ message }) => message).join(' '));
  }
}

/** No answer came back, so a command may or may not have been recorded. */
export class Unanswered extends Error {
  constructor(detail = 'Scorebook cannot be reached. Check the connection.') {
    super(detail);
  }
}

/** The server was reached and failed. Unlike a lost connection, that may never mend by itself. */
export class ServerFault extends Unanswered {
  constructor() {
    super('Scorebook ran into a fault of its own. Whoever runs it will find the cause in its log.');
  }
}

export const messageOf = (failure: unknown) => (failure instanceof Error ? failure.message : String(failure));
