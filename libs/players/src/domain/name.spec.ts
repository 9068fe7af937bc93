import { erasedNumberIn, foldName, objectionToName, tidyName } from './name';

describe('a name', () => {
  it('is shown as it was spelled, with single spaces and whole accents', () => {
    expect(tidyName('  Rene\u0301 \u00a0van  Dijk ')).toBe('Ren\u00e9 van Dijk');
  });

  it.each([
    ['letter case', 'Jan de Vries', 'JAN DE VRIES'],
    ['spacing', 'Jan de Vries', ' Jan  de\u00a0Vries '],
    ['Unicode form', 'Ren\u00e9', 'RENE\u0301'],
    ['full-width letters', 'Ann', 'Ａｎｎ'],
    ['a ligature', 'IJsbrand', 'Ĳsbrand'],
    ['a sharp s', 'Strauß', 'STRAUSS'],
    ['a capital sharp s', 'Strauß', 'STRAUẞ'],
    ['a final sigma', 'Νίκος', 'ΝΊΚΟΣ'],
    ['a dotless i', 'Işık', 'IŞIK'],
    ['a dotted capital I', 'İbrahim', 'ibrahim'],
    ["a phone's apostrophe", "O'Neill", 'O’Neill'],
    ['invisible characters', 'Ann', '\ufeffA\u200bnn\u00ad'],
  ])('matches whatever its %s', (_difference, one, other) => {
    expect(foldName(one)).toBe(foldName(other));
  });

  it.each([
    ['René', 'Rene'],
    ['Zoë', 'Zoé'],
    ['Ann', 'Anne'],
    ['Jo Ann', 'Joann'],
  ])('tells %s from %s', (one, other) => {
    expect(foldName(one)).not.toBe(foldName(other));
  });

  it.each(['A', '王伟', '=SUM(A1)', 'Vries, Jan de', '🎳'.repeat(100)])('may be %s', (name) => {
    expect(objectionToName(name)).toBeUndefined();
  });

  it.each([
    ['', 'is empty'],
    [' \u200b ', 'is empty'],
    ['a'.repeat(101), 'is longer than 100 characters'],
    ['Ann\nBob', 'holds a control character'],
    ['Ann\u0000', 'holds a control character'],
    ['\u001b[31mAnn', 'holds a control character'],
    ['Ann\u202e', 'holds a control character'],
    ['Ann\ud83c', 'holds a control character'],
  ])('may not be %j', (name, objection) => {
    expect(objectionToName(name)).toBe(objection);
  });

  it("is known for an erased player's placeholder", () => {
    const names = ['Erased Player 12', 'Erased player 0', 'Erased player 1b', 'Erased player'];
    expect(names.map(foldName).map(erasedNumberIn)).toEqual([12, undefined, undefined, undefined]);
  });
});
