import { STATUS_CODES } from 'node:http';
import type { ErrorCode } from './codes';
import { LIMITS } from './limits';
import type { LineError, LineText } from './place';
import { type Sentence, type Words, forPrograms, joined, say, sentenceOf } from './sentence';
import { type Doubt, type Warning, firstWarnings } from './warning';

export interface FieldError extends Sentence {
  field: string;
}

/** Something recorded that stands in the way. */
export interface RecordError extends Sentence {
  id: string;
  kind: string;
}

export interface Particulars {
  errors?: FieldError[] | LineError[] | RecordError[];
  /** How many errors there are beyond those listed. */
  moreErrors?: number;
  doubts?: Warning[];
  /** The text of the lines that the errors name. */
  badLines?: LineText[];
  /** How each column of a sheet was read. */
  columns?: { heading: string; role: string }[];
  /** A sheet's first rows, and its columns' letters. */
  preview?: { letters: string[]; rows: string[][] };
  /** A recorded game, and the file that disagrees with it. */
  clash?: object;
  /** Which command of a batch, from 0. */
  index?: number;
  retryAfterSeconds?: number;
}

/** A request that Scorebook declines, with a stable code and a sentence that says what to do. */
export class Refusal extends Error implements Sentence {
  readonly plain?: string;
  readonly option?: string;
  readonly particulars: Particulars;

  constructor(
    readonly status: number,
    readonly code: ErrorCode,
    detail: Words,
    particulars: Particulars = {},
  ) {
    const { message, ...forPages } = sentenceOf(detail);
    super(message);
    Object.assign(this, forPages);
    this.particulars = withFirstErrors(particulars);
  }

  static malformed(...errors: FieldError[]): Refusal {
    return new Refusal(400, 'invalid-request', summarise(errors), { errors });
  }

  static keyNeeded(detail = 'This needs a key, sent in the header Authorization: Bearer <key>.'): Refusal {
    return new Refusal(401, 'unauthorised', detail);
  }

  static forbidden(detail: Words): Refusal {
    return new Refusal(403, 'forbidden', detail);
  }

  static notFound(detail: Words): Refusal {
    return new Refusal(404, 'not-found', detail);
  }

  static alreadyExists(detail: Words, errors?: LineError[]): Refusal {
    return new Refusal(409, 'already-exists', detail, { errors });
  }

  static tooLarge(detail: Words): Refusal {
    return new Refusal(413, 'limit-exceeded', detail);
  }

  /** Well formed, but it cannot have happened. */
  static impossible(code: ErrorCode, detail: Words): Refusal {
    return new Refusal(422, code, detail);
  }

  /** A fault of the whole file has no bad lines, only its own sentence. */
  static invalidFile(fault: Words | LineError[]): Refusal {
    return Array.isArray(fault)
      ? new Refusal(422, 'invalid-file', summarise(fault), { errors: fault })
      : new Refusal(422, 'invalid-file', fault, { errors: [] });
  }

  static inDoubt(doubts: readonly Doubt[]): Refusal {
    const codes = [...new Set(doubts.map(({ code }) => code))].join(', ');
    const detail = say`${summarise(doubts)} Nothing was recorded.${forPrograms(` To go ahead as it is, accept ${codes}.`)}`;
    return new Refusal(422, 'in-doubt', detail, { doubts: firstWarnings(doubts) });
  }

  static unavailable(code: ErrorCode, detail: Words): Refusal {
    return new Refusal(503, code, detail, { retryAfterSeconds: 1 });
  }

  /** As RFC 9457 has it. */
  asProblem() {
    const { status, code } = this;
    const { message: detail, ...forPages } = sentenceOf(this);
    const { retryAfterSeconds, ...particulars } = this.particulars;
    return {
      type: 'about:blank',
      title: STATUS_CODES[status] ?? '',
      status,
      code,
      detail,
      ...forPages,
      ...particulars,
    };
  }

  with(particulars: Particulars): Refusal {
    return new Refusal(this.status, this.code, this, { ...this.particulars, ...particulars });
  }
}

/** For a `catch`: gives a refusal, and throws anything else on. */
export function ifRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

function withFirstErrors(particulars: Particulars): Particulars {
  const { errors } = particulars;
  if (!errors || errors.length <= LIMITS.errorsListed) return particulars;
  const moreErrors = errors.length - LIMITS.errorsListed;
  return { ...particulars, errors: errors.slice(0, LIMITS.errorsListed), moreErrors };
}

const MESSAGES_IN_SUMMARY = 3;

export function summarise(errors: readonly Sentence[]): Sentence {
  const shown = errors.slice(0, MESSAGES_IN_SUMMARY);
  const more = errors.length - shown.length;
  return joined(more > 0 ? [...shown, `And ${more} more.`] : shown);
}
