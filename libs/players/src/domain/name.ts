import { LIMITS } from '@scorebook/refusal';

/** Control characters, halves of a character, and the marks that reverse the text after them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

/** Words of ASCII, a space apart. Most names are, and have nothing to be normalised. */
const PLAIN = /^[!-~]+(?: [!-~]+)*$/;

/** The spelling that is kept and shown. */
export function tidyName(name: string): string {
  return PLAIN.test(name) ? name : name.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** What two spellings of one name share: letter case, Unicode form and spacing are gone, accents are not. */
export function foldName(name: string): string {
  if (PLAIN.test(name)) return name.toLowerCase();
  const visible = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  // Through upper case, so that ß meets SS; phones type ’ for an apostrophe.
  const caseless = visible.toLowerCase().toUpperCase().toLowerCase().replace(/[‘’]/g, "'");
  // Lower case leaves a Turkish İ with a second dot. Decomposed, so that é sorts with e.
  return tidyName(caseless.replace(/i\u0307+/g, 'i')).normalize('NFD');
}

/** Why this cannot be a name, as the end of a sentence about it; nothing if it can. */
export function objectionToName(name: string): string | undefined {
  if (UNPRINTABLE.test(name)) return 'holds a control character';
  if (Array.from(tidyName(name)).length > LIMITS.nameLength)
    return `is longer than ${LIMITS.nameLength} characters`;
  return foldName(name) === '' ? 'is empty' : undefined;
}

/** What an erased player is shown as; the view `current_players` spells it too. */
export const placeholderFor = (erasedNumber: number): string => `Erased player ${erasedNumber}`;

export function erasedNumberIn(folded: string): number | undefined {
  const number = /^erased player ([1-9]\d{0,8})$/.exec(folded)?.[1];
  return number === undefined ? undefined : Number(number);
}

/** A namesake's name, like `John Smith (2)`. */
export function numberedName(name: string, number: number): string {
  const suffix = ` (${number})`;
  const stem = Array.from(tidyName(name).replace(/ \(\d+\)$/, ''));
  return stem.slice(0, LIMITS.nameLength - suffix.length).join('') + suffix;
}
