import { foldName } from './name';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** Written without spaces, or with endings joined on, so a name may stand anywhere in a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const PARTICLES = new Set(
  'af al ap av ben bin bint da das de del della den der des di do dos du el ibn la le los of op st te ten ter the van von zu'.split(
    ' ',
  ),
);

/** Without letter case or accents. */
const plain = (text: string) => foldName(text).replace(/\p{M}/gu, '');
const spaced = (text: string) => ` ${(plain(text).match(WORD) ?? []).join(' ')} `;

/** All but initials and particles. The "Al" of Al Reed and the "Le" of Anh Le are neither. */
function tellingWords(name: string): string[] {
  const words = name.match(WORD) ?? [];
  const isParticle = (word: string, place: number) =>
    PARTICLES.has(plain(word)) && place < words.length - 1 && (place > 0 || /^\p{Ll}/u.test(word));
  return words.filter(
    (word, place) => UNSPACED.test(word) || (plain(word).length > 1 && !isParticle(word, place)),
  );
}

/** Tells whether free text holds a word of one of these names, or the whole of one, in any letter case. */
export function namedIn(names: readonly string[]): (text: string) => boolean {
  const sought = [...names, ...names.flatMap(tellingWords)]
    .map((part) => (UNSPACED.test(part) ? spaced(part).trim() : spaced(part)))
    .filter((part) => part.trim() !== '');
  return (text) => {
    const words = spaced(text);
    return sought.some((part) => words.includes(part));
  };
}
