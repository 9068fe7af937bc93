import { faultAt } from './place';
import { Refusal } from './refusal';
import { firstWarnings, warningAt } from './warning';

const lines = (count) => Array.from({ length: count }, (_, index) => ({ line: index + 1 }));

describe('a long list', () => {
  it('of errors is cut to the first hundred, and the rest are counted', () => {
    const refusal = Refusal.invalidFile(lines(250).map((place) => faultAt(place, 'no date.')));
    const { errors, moreErrors, detail } = refusal.with({ index: 3 }).asProblem();
    expect([errors.length, errors.at(-1).line, moreErrors]).toEqual([100, 100, 150]);
    expect(detail).toBe('Line 1: no date. Line 2: no date. Line 3: no date. And 247 more.');
  });

  it('of warnings is cut code by code, however often', () => {
    const skipped = lines(250).map((place) => warningAt(place, 'fixture-skipped', 'no frames.'));
    const rare = warningAt({ line: 7, sheet: 'May' }, 'dates-filled', 'no date.');
    const first = firstWarnings([...skipped, rare]);
    expect(first.slice(100)).toEqual([
      { code: 'dates-filled', line: 7, sheet: 'May', message: 'Sheet "May", line 7: no date.' },
      { code: 'fixture-skipped', more: 150, message: 'And 150 more of the kind fixture-skipped.' },
    ]);
    expect(firstWarnings(first)).toEqual(first);
  });
});
