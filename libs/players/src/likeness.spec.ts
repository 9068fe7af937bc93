import { foldName } from './domain/name';
import { looksLike, outlineOf } from './likeness';

function bothWays(one: string, other: string): boolean[] {
  const [first, second] = [outlineOf(foldName(one)), outlineOf(foldName(other))];
  return [looksLike(first, second), looksLike(second, first)];
}

describe('two names', () => {
  it.each([
    ['René', 'Rene'],
    ["O'Neill", 'ONeill'],
    ['Anne-Marie', 'Anne Marie'],
    ['Vries, Jan de', 'Jan de Vries'],
    ['Wil', 'Wilhelmina'],
    ['Jan', 'Jan de Vries'],
    ['J. de Vries', 'Jan de Vries'],
    ['Sjaak', 'Sjak'],
    ['Piet', 'Peit'],
    ['Christopher', 'Kristopher'],
    ['Kees', 'Kees 2'],
    ['Guest 1', 'Geust 1'],
  ])('could be one person: %s and %s', (one, other) => {
    expect(bothWays(one, other)).toEqual([true, true]);
  });

  it.each([
    ['Ann', 'Bob'],
    ['Tim', 'Tom'],
    ['Al', 'Alice'],
    ['Sjaak', 'Sjors'],
    ['Jan de Vries', 'Jan de Boer'],
    ['Guest 1', 'Guest 2'],
    ['Guest 1', 'Guest 12'],
    ['王伟', '王芳'],
    ['🎳', '🎱'],
  ])('are two people: %s and %s', (one, other) => {
    expect(bothWays(one, other)).toEqual([false, false]);
  });
});
