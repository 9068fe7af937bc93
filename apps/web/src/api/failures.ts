import type { Problem } from './types';

/** Scorebook answered no, and wrote nothing. */
export class Refused extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

/** No verdict came back, so a command may or may not have been recorded. */
export class Unanswered extends Error {
  constructor(detail = 'Scorebook cannot be reached. Check the connection.') {
    super(detail);
  }
}

export const messageOf = (failure: unknown) => (failure instanceof Error ? failure.message : String(failure));
