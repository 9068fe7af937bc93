import { DOUBT_CODES, type DoubtCode, type WarningCode } from './codes';
import { LIMITS } from './limits';
import { type Facts, faultAt, type Place } from './place';
import type { Sentence, Words } from './sentence';

/** Something worth telling about a command that was accepted all the same. */
export interface Warning extends Partial<Place>, Facts, Sentence {
  code: WarningCode;
  /** On the last of a code: how many of that code are not listed. */
  more?: number;
}

/** Its message says how to settle it. */
export interface Doubt extends Warning {
  code: DoubtCode;
}

export const isDoubt = (warning: Warning): warning is Doubt =>
  (DOUBT_CODES as readonly string[]).includes(warning.code);

export const warningAt = <Code extends WarningCode>(
  place: Place,
  code: Code,
  cause: Words,
): Warning & { code: Code } => ({
  code,
  ...faultAt(place, cause),
});

/** The first warnings of each code, and then one that counts the rest, so that no code hides another. */
export function firstWarnings(warnings: readonly Warning[]): Warning[] {
  const listed = new Map<string, number>();
  const unlisted = new Map<WarningCode, number>();
  const first = warnings.filter(({ code, more }) => {
    const before = listed.get(code) ?? 0;
    const isListed = more === undefined && before < LIMITS.errorsListed;
    if (isListed) listed.set(code, before + 1);
    else unlisted.set(code, (unlisted.get(code) ?? 0) + (more ?? 1));
    return isListed;
  });
  const counts = [...unlisted].map(([code, more]) => ({
    code,
    message: `And ${more} more of the kind ${code}.`,
    more,
  }));
  return [...first, ...counts];
}
