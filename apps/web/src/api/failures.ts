import { plainly } from './plain-words';
import type { Problem } from './types';

/** Scorebook answered no, and wrote nothing. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(plainly(problem.detail, problem.errors));
  }
}

/** No verdict came back, so a command may or may not have been recorded. */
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
