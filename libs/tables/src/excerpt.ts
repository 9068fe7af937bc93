const LONGEST = 40;

/** A cell as a message quotes it: short, and on one line. */
export function excerpt(text: string): string {
  const shown = text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
  return `"${shown.replace(/[\p{Cc}\p{Cs}]/gu, ' ')}"`;
}
