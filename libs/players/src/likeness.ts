import { distance } from 'fastest-levenshtein';

/** A folded name without accents or punctuation. */
export interface Outline {
  words: string[];
  letters: string;
  sortedWords: string;
  digits: string;
}

export function outlineOf(folded: string): Outline {
  const words = folded.replace(/[\p{M}']/gu, '').match(/[\p{L}\p{N}]+/gu) ?? [folded];
  const digits = folded.replace(/\D/g, '');
  return { words, letters: words.join(''), sortedWords: words.toSorted().join(' '), digits };
}

/** Whether two names could well be one person's. */
export function looksLike(one: Outline, other: Outline): boolean {
  // Guest 1 and Guest 2 were numbered to tell them apart.
  if (one.digits && other.digits && one.digits !== other.digits) return false;
  const [short, long] = one.letters.length <= other.letters.length ? [one, other] : [other, one];
  if (short.letters === long.letters || short.sortedWords === long.sortedWords) return true;
  return isShortFor(short, long) || isMistyped(short.letters, long.letters);
}

/** Wil for Wilhelmina, and Jan or J. de Vries for Jan de Vries. */
function isShortFor(short: Outline, long: Outline): boolean {
  const beginsEachWord = () => short.words.every((word, index) => long.words[index]?.startsWith(word));
  return short.letters.length >= 3 && beginsEachWord();
}

function isMistyped(short: string, long: string): boolean {
  const allowed = long.length >= 9 ? 2 : long.length >= 4 ? 1 : 0;
  if (long.length - short.length > allowed) return false;
  return distance(short, long) <= allowed || hasSwappedLetters(short, long);
}

function hasSwappedLetters(one: string, other: string): boolean {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  return one[at] === other[at + 1] && one[at + 1] === other[at] && one.slice(at + 2) === other.slice(at + 2);
}
