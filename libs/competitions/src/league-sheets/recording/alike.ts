import { foldName } from '@scorebook/players';

/** Shorter names differ by one letter without being the same. */
const SHORTEST_MISTYPED = 5;

/** The `B` of `Crown B` tells it from its club's other teams. */
function outlineOf(name: string): { stem: string; tag?: string } {
  const words: string[] =
    foldName(name)
      .replace(/\p{M}|['.]/gu, '')
      .match(/[\p{L}\d]+/gu) ?? [];
  const own = words.filter((word) => word !== 'the' && word !== 'and');
  const tag = own.length > 1 && /^(?:\p{L}|\d+|i{2,3}|iv)$/u.test(own.at(-1) ?? '') ? own.pop() : undefined;
  return { stem: own.join(''), tag };
}

/** The same for names that differ only in their punctuation, accents or a `The`. */
export const spellingOf = (name: string): string => Object.values(outlineOf(name)).join();

/** Whether one team's name may be the other's, mistyped or spelled another way. */
export function areAlike(one: string, other: string): boolean {
  const [first, second] = [outlineOf(one), outlineOf(other)];
  if (first.tag && second.tag && first.tag !== second.tag) return false;
  if (first.stem === second.stem) return true;
  return (
    Math.max(first.stem.length, second.stem.length) >= SHORTEST_MISTYPED &&
    areOneSlipApart(first.stem, second.stem)
  );
}

function areOneSlipApart(one: string, other: string): boolean {
  let at = 0;
  while (one[at] === other[at]) at++;
  if (/\d/.test(one.charAt(at) + other.charAt(at))) return false;
  const restsAgree = (own: number, others: number) => one.slice(at + own) === other.slice(at + others);
  const isSwapped = one[at] === other[at + 1] && one[at + 1] === other[at] && restsAgree(2, 2);
  return restsAgree(1, 1) || restsAgree(1, 0) || restsAgree(0, 1) || isSwapped;
}
