import {
  PINS,
  type Roll,
  type Scorecard,
  framesOf,
  markOf,
  nextPlaceOn,
  scorecardOf,
} from '@bowling/scorecard';

/** A card as its sheet shows it: "X 7/ 9- 81". */
export const marksOn = (card: Scorecard) =>
  framesOf(card)
    .map(({ balls }) => balls.map(markOf).join(''))
    .join(' ')
    .trim();

/** Reads the sheet's marks, or counts of pins. A 10 by itself is ten pins, and any other digit is one roll. */
export function rollsIn(text: string): Roll[] {
  const words =
    text
      .toUpperCase()
      .replace(/\p{Pd}/gu, '-')
      .match(/[^\s,]+/g) ?? [];
  const rolls: Roll[] = [];
  for (const word of words) {
    if (word !== '10' && word.includes('10'))
      throw new Error(`“${word}” can be read two ways. Write X for a strike, and 1- for one pin and a miss.`);
    for (const mark of word === '10' ? 'X' : word) {
      const { frame, standing, freshRack } = nextPlaceOn(scorecardOf(rolls));
      if (mark === '/' && freshRack) throw new Error(`Frame ${frame}: a spare needs a first ball before it.`);
      const pins = { X: PINS, '/': standing, '-': 0, F: 0 }[mark] ?? Number(mark);
      if (Number.isNaN(pins)) throw new Error(`“${mark}” is not a roll. Write the pins, or X, /, - or F.`);
      rolls.push({ pins, foul: mark === 'F' });
    }
  }
  return rolls;
}
