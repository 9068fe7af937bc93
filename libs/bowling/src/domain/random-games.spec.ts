import { Refusal } from '@scorebook/refusal';
import fc from 'fast-check';
import type { GameEvent } from './events';
import type { Game } from './game';
import { bowl, record, rollsIn, startOf } from './game.testing';
import { gameAfter } from './replay';
import { correctRolls, rollBall, undoRoll } from './rules';
import { faultIn, framesOf, scorecardOf, totalOf } from './scorecard';

const SEEDED = { seed: 300, numRuns: 200 };
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

/** Half of all balls clear what is standing. */
const pinsOutOf = (standing: number) => fc.oneof(fc.constant(standing), fc.nat(standing));
const rack = pinsOutOf(10).chain((first) =>
  first === 10 ? fc.constant<number[]>([10]) : pinsOutOf(10 - first).map((second) => [first, second]),
);

/** Built rack by rack, without the code under test: ten racks, and then as many rolls as the tenth has earned. */
const legalGame = fc.array(rack, { minLength: 12, maxLength: 12 }).map((racks) => {
  const tenth = racks[9] ?? [];
  const earned = sum(tenth) === 10 ? 3 - tenth.length : 0;
  return [...racks.slice(0, 10).flat(), ...racks.slice(10).flat().slice(0, earned)];
});

/** The textbook scorer, to compare with. */
function simpleFrameScores(rolls: number[]): number[] {
  let first = 0;
  return Array.from({ length: 10 }, () => {
    const [a = 0, b = 0, c = 0] = rolls.slice(first);
    first += a === 10 ? 1 : 2;
    return a + b >= 10 ? a + b + c : a + b;
  });
}

describe('any legal game', () => {
  it('is accepted roll by roll, and ends with its last', () => {
    fc.assert(
      fc.property(legalGame, (rolls) => {
        expect(bowl(1, ...rolls.slice(0, -1)).finishedAt).toBeNull();
        expect(bowl(1, ...rolls).finishedAt).not.toBeNull();
        expect(faultIn(rolls.map((pins) => ({ pins })))).toBeUndefined();
      }),
      SEEDED,
    );
  });

  it('scores as the textbook scorer says, after every roll', () => {
    fc.assert(
      fc.property(legalGame, (rolls) => {
        for (let count = 0; count <= rolls.length; count++) {
          const soFar = rolls.slice(0, count);
          const frames = framesOf(scorecardOf(soFar.map((pins) => ({ pins }))));
          expect(frames.map((frame) => frame.score)).toEqual(simpleFrameScores(soFar));
        }
      }),
      SEEDED,
    );
  });

  it('shows running totals that add up and never change once shown', () => {
    fc.assert(
      fc.property(legalGame, fc.nat(21), (rolls, count) => {
        const final = simpleFrameScores(rolls).map((_score, frame, scores) =>
          sum(scores.slice(0, frame + 1)),
        );
        const shownAfter = (some: number[]) =>
          framesOf(scorecardOf(some.map((pins) => ({ pins })))).flatMap((frame) => frame.runningTotal ?? []);
        const early = shownAfter(rolls.slice(0, count));
        expect(shownAfter(rolls)).toEqual(final);
        expect(early).toEqual(final.slice(0, early.length));
      }),
      SEEDED,
    );
  });

  it('scores at least its pins and at most 300', () => {
    fc.assert(
      fc.property(legalGame, (rolls) => {
        const total = totalOf(scorecardOf(rolls.map((pins) => ({ pins }))));
        expect(total).toBeGreaterThanOrEqual(sum(rolls));
        expect(total).toBeLessThanOrEqual(300);
      }),
      { ...SEEDED, examples: [[Array(12).fill(10)]] },
    );
  });
});

type Command = (game: Game) => GameEvent;

const seat = fc.nat(1);
const roll = fc
  .record({
    pins: pinsOutOf(10),
    foul: fc.nat(9).map((chance) => chance === 0),
    by: fc.option(seat, { nil: undefined, freq: 2 }),
  })
  .map(
    ({ by, ...ball }): Command =>
      (game) =>
        rollBall(game, ball, by),
  );
const correction = fc.tuple(seat, legalGame, fc.nat(30)).map(
  ([whose, rolls, count]): Command =>
    (game) =>
      correctRolls(game, whose, { rolls: rolls.slice(0, count) }, 'Misread'),
);

const evening = fc
  .array(
    fc.oneof(
      { weight: 20, arbitrary: roll },
      { weight: 2, arbitrary: fc.constant<Command>(undoRoll) },
      correction,
    ),
    { maxLength: 80, size: 'max' },
  )
  .map((commands) => {
    const events = [startOf(2)];
    const changes: { before: Game; event: GameEvent; after: Game }[] = [];
    let game = record(undefined, startOf(2));
    for (const decide of commands) {
      try {
        const [before, event] = [game, decide(game)];
        game = record(before, event, events.push(event));
        changes.push({ before, event, after: game });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    return { events, changes, game };
  });

describe('any mix of rolls, fouls, undos and corrections', () => {
  const FEWER = { ...SEEDED, numRuns: 60, endOnFailure: true };

  it('replays from its stored events to the live state', () => {
    fc.assert(
      fc.property(evening, ({ events, game }) => {
        const stored = JSON.parse(JSON.stringify(events)) as GameEvent[];
        expect(
          stored.reduce<Game | undefined>(
            (state, event, index) => record(state, event, index + 1),
            undefined,
          ),
        ).toStrictEqual(game);
      }),
      FEWER,
    );
  });

  it('returns to the previous state with an undo, and shows it one step back', () => {
    fc.assert(
      fc.property(evening, ({ changes }) => {
        for (const { before, after } of changes.filter(({ event }) => event.type === 'BallRolled')) {
          const { earlier, overruled, resultPosition, correctedAt } = before;
          expect({
            ...record(after, undoRoll(after)),
            earlier,
            overruled,
            resultPosition,
            correctedAt,
          }).toEqual(before);
          expect({ ...gameAfter(after, before.deliveries.length), resultPosition, correctedAt }).toEqual(
            before,
          );
        }
      }),
      FEWER,
    );
  });

  it("gives a corrected player the rolls stated, and leaves the other's alone", () => {
    fc.assert(
      fc.property(evening, ({ changes }) => {
        for (const { before, event, after } of changes) {
          if (event.type !== 'GameCorrected') continue;
          const expected = rollsIn(before).with(
            before.playerIds.indexOf(event.data.playerId),
            event.data.rolls,
          );
          expect([rollsIn(after), after.deliveries.length]).toEqual([expected, expected.flat().length]);
        }
      }),
      FEWER,
    );
  });
});
