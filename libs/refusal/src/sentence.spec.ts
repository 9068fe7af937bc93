import { faultAt } from './place';
import { Refusal } from './refusal';
import { advising, forPrograms, say } from './sentence';

describe('a sentence', () => {
  it('that is plain has one reading', () => {
    expect(say`${'Ann'} made ${0} breaks.`).toStrictEqual({ message: 'Ann made 0 breaks.' });
  });

  it('keeps both readings through a line, a summary and a refusal', () => {
    const clash = faultAt({ line: 2 }, say`it is recorded${forPrograms(', as 7f')}.`);
    const undated = faultAt(
      { line: 3 },
      advising('dateOrder', 'give dateOrder.', 'say how dates are written.'),
    );
    expect(Refusal.invalidFile([clash, undated]).with({ index: 1 }).asProblem()).toMatchObject({
      detail: 'Line 2: it is recorded, as 7f. Line 3: give dateOrder.',
      plain: 'Line 2: it is recorded. Line 3: say how dates are written.',
      option: 'dateOrder',
      errors: [{ plain: 'Line 2: it is recorded.' }, { option: 'dateOrder' }],
    });
  });

  it("leaves a user's text alone, however like an id it is", () => {
    const name = 'AddFixture 0b9f3c1e-52a4-4a8e-9d57-3f6f0e6c1a2b';
    expect(say`${name} is closed${forPrograms(' for ReopenCompetition')}.`.plain).toBe(`${name} is closed.`);
  });
});
