export const LONGEST_LANE = 20;

/** One spelling for each lane: `07` is `7`, and the pair `07-08` is `7-8`. */
export function laneNamed(text: string): string {
  return text
    .normalize('NFKC')
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/(?<!\d)0+(?=\d)/g, '');
}
