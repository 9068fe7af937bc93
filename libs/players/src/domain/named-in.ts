import { foldName } from './name';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const SHORTEST_WORD = 3;

/** Folded words without accents, with a space around each. */
const spaced = (text: string) => ` ${(foldName(text).replace(/\p{M}/gu, '').match(WORD) ?? []).join(' ')} `;

/** A small letter marks a common word, or the "van" of a name. */
const properWords = (text: string) =>
  (text.match(WORD) ?? []).filter((word) => !/^\p{Ll}/u.test(word)).map(spaced);

/**
 * Tells whether free text names a player: by a whole name in any letter case, or by a word of one written with a
 * capital, unless that is part of someone else's whole name.
 */
export function namedIn(names: string[], otherNames: string[]): (text: string) => boolean {
  const whole = names.map(spaced).filter((name) => name.trim());
  const words = names.flatMap(properWords).filter((word) => word.trim().length >= SHORTEST_WORD);
  const others = otherNames
    .map(spaced)
    .filter((other) => !whole.includes(other) && [...whole, ...words].some((part) => other.includes(part)));
  // Someone else may be just "Ann", which must not shield "Ann Archer".
  const longer = others.filter((other) => !whole.some((name) => name.includes(other)));
  return (text) => {
    const rest = longer.reduce((soFar, other) => soFar.replaceAll(other, ' | '), spaced(text));
    const proper = properWords(text);
    return (
      whole.some((name) => rest.includes(name)) ||
      words.some((word) => proper.includes(word) && rest.includes(word))
    );
  };
}
