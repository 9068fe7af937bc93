import { STATUS_CODES } from 'node:http';

export interface FieldError {
  field: string;
  message: string;
}

export interface LineError {
  line: number;
  message: string;
  player?: string;
  frame?: number;
}

/** Something worth telling about a command that was accepted all the same. */
export interface Warning {
  code: string;
  line?: number;
  message: string;
}

interface Particulars {
  errors?: FieldError[] | LineError[];
  /** Which command of a batch, from 0. */
  index?: number;
  retryAfterSeconds?: number;
}

/** A request that Scorebook declines, with a stable code and a sentence that says what to do. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly particulars: Particulars = {},
  ) {
    super(detail);
  }

  static malformed(...errors: FieldError[]): Refusal {
    return new Refusal(400, 'invalid-request', summarise(errors), { errors });
  }

  static forbidden(detail: string): Refusal {
    return new Refusal(403, 'forbidden', detail);
  }

  static notFound(detail: string): Refusal {
    return new Refusal(404, 'not-found', detail);
  }

  static alreadyExists(detail: string, errors?: LineError[]): Refusal {
    return new Refusal(409, 'already-exists', detail, { errors });
  }

  static tooLarge(detail: string): Refusal {
    return new Refusal(413, 'limit-exceeded', detail);
  }

  /** Well formed, but it cannot have happened. */
  static impossible(code: string, detail: string): Refusal {
    return new Refusal(422, code, detail);
  }

  /** A fault of the whole file has no bad lines, only its own sentence. */
  static invalidFile(fault: string | LineError[]): Refusal {
    return typeof fault === 'string'
      ? new Refusal(422, 'invalid-file', fault, { errors: [] })
      : new Refusal(422, 'invalid-file', summarise(fault), { errors: fault });
  }

  static unavailable(code: string, detail: string): Refusal {
    return new Refusal(503, code, detail, { retryAfterSeconds: 1 });
  }

  /** As RFC 9457 has it. */
  asProblem() {
    const { status, code, message: detail } = this;
    const { errors, index } = this.particulars;
    return { type: 'about:blank', title: STATUS_CODES[status] ?? '', status, code, detail, errors, index };
  }

  inBatchAt(index: number): Refusal {
    return new Refusal(this.status, this.code, this.message, { ...this.particulars, index });
  }
}

const MESSAGES_IN_SUMMARY = 3;

export function summarise(errors: readonly { message: string }[]): string {
  const shown = errors.slice(0, MESSAGES_IN_SUMMARY).map((error) => error.message);
  const more = errors.length - shown.length;
  return [...shown, ...(more > 0 ? [`And ${more} more.`] : [])].join(' ');
}
