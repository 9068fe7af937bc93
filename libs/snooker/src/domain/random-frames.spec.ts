import { Refusal } from '@scorebook/refusal';
import fc from 'fast-check';
import { COLOURS, type Colour, valueOf } from './balls';
import { choicesOf, figuresOf, figuresOfSeat } from './figures';
import { commentaryOf } from './commentary';
import { amendFrame, correctFrame, playStep, undoShot, voidFrame } from './decisions';
import { type FrameEvent, FRAME_EVENTS } from './events';
import { type Frame, statusOf } from './frame';
import { DOUBLES, FOUR, type SetUp, record, startOf, stepFor } from './frame.testing';
import { SIDES, opponentOf, seatsIn, sideOf } from './sides';
import type { Step } from './steps';

type WholeSetUp = SetUp & Required<Pick<SetUp, 'reds' | 'handicaps'>>;
type Command = (frame: Frame) => FrameEvent;

const colour = fc.constantFrom(...COLOURS);
const side = fc.constantFrom(...SIDES);
const fewBalls = fc.array(colour, { maxLength: 2 });
const ofType = <T extends Step['type']>(type: T) => fc.constant(type);

const anyStep: fc.Arbitrary<Step> = fc.oneof(
  fc.record({
    type: fc.constantFrom('HitBall', 'MissBall', 'InOff', 'Nominate', 'NominateFreeBall'),
    colour,
  }),
  fc.record({ type: ofType('PotBall'), colour, count: fc.constantFrom(1, 1, 2) }),
  fc.record({
    type: ofType('PlayStroke'),
    firstHit: fc.option(colour),
    potted: fewBalls,
    offTable: fewBalls,
    inOff: fc.boolean(),
  }),
  fc.record({ type: ofType('CallFoul'), points: fc.integer({ min: 4, max: 7 }), redsDown: fc.nat(1) }),
  fc.record({ type: ofType('NominateFreeBall'), colour }),
  fc.record({ type: ofType('PlayAgain'), replace: fc.boolean() }),
  fc.record({ type: ofType('ChooseStriker'), side }),
);

const playing =
  (step: Step): Command =>
  (frame) =>
    playStep(frame, step);

/** Random strokes are nearly all fouls, so most are drawn from the balls that may be potted. */
const fairPot = fc.nat(5).map((pick): Command => (frame) => {
  const { pot } = choicesOf(frame);
  return playStep(frame, stepFor(`pot ${pot[pick % pot.length] ?? 'black'}`));
});

const correction = fc
  .record({ at: fc.nat(), remove: fc.nat(2), insert: fc.array(anyStep, { maxLength: 2 }) })
  .map(
    ({ at, ...change }): Command =>
      (frame) =>
        correctFrame(frame, { ...change, step: 1 + (at % (frame.steps.length + 1)), reason: 'Misread' }),
  );

const interruption = fc.constantFrom('concede Ann', 'award Ann', 're-rack').map(stepFor).map(playing);

const command = fc.oneof(
  { weight: 40, arbitrary: fairPot },
  { weight: 45, arbitrary: anyStep.map(playing) },
  { weight: 6, arbitrary: fc.constant<Command>(undoShot) },
  { weight: 8, arbitrary: correction },
  { weight: 1, arbitrary: interruption },
);

interface History {
  setUp: WholeSetUp;
  events: FrameEvent[];
  /** The frame after each event. */
  states: Frame[];
  frame: Frame;
}

function historyOf(setUp: WholeSetUp, commands: Command[]): History {
  const events: FrameEvent[] = [startOf(setUp)];
  let frame = record(undefined, startOf(setUp), 1);
  const states = [frame];
  for (const decide of commands) {
    const event = unlessRefused(() => decide(frame));
    if (!event) continue;
    frame = record(frame, event, events.push(event));
    states.push(frame);
  }
  return { setUp, events, states, frame };
}

function unlessRefused(decide: () => FrameEvent): FrameEvent | null {
  try {
    return decide();
  } catch (error) {
    if (error instanceof Refusal && error.status === 422) return null;
    throw error;
  }
}

const handicap = fc.integer({ min: -21, max: 21 });
const history = fc
  .record({
    setUp: fc.record({
      reds: fc.integer({ min: 1, max: 15 }),
      handicaps: fc.tuple(handicap, handicap),
      breaker: side,
      partnerIds: fc.constantFrom(undefined, DOUBLES.partnerIds),
    }),
    commands: fc.array(command, { minLength: 20, maxLength: 120, size: 'max' }),
    ending: fc.constantFrom('as it comes', 'level', 'void'),
  })
  .map(({ setUp, commands, ending }) => {
    if (ending === 'void') return historyOf(setUp, [...commands, (frame) => voidFrame(frame, 'Practice')]);
    const played = historyOf(setUp, commands);
    if (ending !== 'level') return played;
    // Frames seldom finish level by chance, so play the same one again with the gap as a handicap.
    const [ann, bob] = figuresOf(played.frame).players;
    return historyOf(
      { ...setUp, handicaps: [setUp.handicaps[0] + bob.score - ann.score, setUp.handicaps[1]] },
      commands,
    );
  });

const SEEDED = { seed: 147, numRuns: 120 };
const always = (check: (history: History) => void) => () => {
  fc.assert(fc.property(history, check), SEEDED);
};
const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);

describe('random frames', () => {
  it('use every command', () => {
    const used = new Set(
      fc.sample(history, SEEDED).flatMap(({ events }) => events.map((event) => event.type)),
    );
    expect([...used, 'FrameResultRecorded', 'FrameAmended', 'FrameRestored'].sort()).toEqual(
      Object.keys(FRAME_EVENTS).sort(),
    );
  });

  it(
    'return to exactly the previous state with an undo',
    always(({ events, states }) => {
      events.forEach((event, index) => {
        const [before, after] = [states[index - 1], states[index]];
        if (!before || !after || !('outcome' in event.data)) return;
        // The one trace is the memory of a final score, which keeps an import from bringing it back.
        const { earlierResults, resultPosition, correctedAt } = before;
        expect({ ...record(after, undoShot(after)), earlierResults, resultPosition, correctedAt }).toEqual(
          before,
        );
      });
    }),
  );

  it(
    "score the handicap, plus the pots, plus the opponent's fouls",
    always(({ setUp, states }) => {
      for (const frame of states) {
        const sinceReRack = frame.steps.slice(
          frame.steps.findLastIndex(({ step }) => step.type === 'RestartFrame') + 1,
        );
        for (const side of SIDES) {
          const { score, potted, breaks } = figuresOf(frame).players[side];
          const inPots = sum(COLOURS.map((ball) => valueOf(ball) * (potted?.[ball] ?? NaN)));
          const givenAway = sinceReRack.map(({ outcome }) =>
            outcome.striker === opponentOf(side) ? outcome.penalty : 0,
          );
          expect([score, sum(breaks)]).toEqual([setUp.handicaps[side] + inPots + sum(givenAway), inPots]);
        }
      }
    }),
  );

  it(
    'have no break above 155, nor above what was on the table when it began',
    always(({ setUp, frame }) => {
      frame.steps.forEach(({ outcome }, index) => {
        const [before, after] = [figuresOf(frame, index), figuresOf(frame, index + 1)];
        expect(after.players[outcome.striker].highestBreak).toBeLessThanOrEqual(155 - 8 * (15 - setUp.reds));
        if (after.currentBreak > 0)
          expect(outcome.points + after.pointsRemaining).toBeLessThanOrEqual(before.pointsRemaining);
      });
    }),
  );

  it(
    'replay from their stored events to the live state',
    always(({ events, frame }) => {
      const stored = JSON.parse(JSON.stringify(events)) as FrameEvent[];
      expect(
        stored.reduce<Frame | undefined>((state, event, index) => record(state, event, index + 1), undefined),
      ).toStrictEqual(frame);
    }),
  );

  it(
    'stand, once corrected, as if they had been recorded rightly at first',
    always(({ setUp, frame }) => {
      const afresh = historyOf(
        setUp,
        frame.steps.map(({ step }) => playing(step)),
      );
      expect(figuresOf(afresh.frame)).toEqual(figuresOf({ ...frame, isVoid: false }));
    }),
  );

  it(
    'stand, once amended to other handicaps and to doubles, as if they had begun so',
    always(({ setUp, frame }) => {
      const change = {
        ...DOUBLES,
        handicaps: [setUp.handicaps[0] + 7, setUp.handicaps[1]] as [number, number],
      };
      const event = unlessRefused(() => amendFrame(frame, { ...frame, ...change, reason: 'Misread' }));
      const afresh = historyOf(
        { ...setUp, ...change },
        frame.steps.map(({ step }) => playing(step)),
      ).frame;
      const endsElsewhere =
        afresh.steps.length < frame.steps.length ||
        (statusOf(frame) === 'finished' && statusOf(afresh) !== 'finished');
      expect(event === null).toBe(frame.isVoid || endsElsewhere);
      if (event) expect(figuresOf(record(frame, event))).toEqual(figuresOf(afresh));
    }),
  );

  it(
    "share each side's breaks and fouls among its players",
    always(({ frame }) => {
      for (const side of SIDES) {
        const own = seatsIn(frame)
          .filter((seat) => sideOf(seat) === side)
          .map((seat) => figuresOfSeat(frame, seat));
        const { breaks, fouls } = figuresOf(frame).players[side];
        expect(own.flatMap((each) => each.breaks).sort()).toEqual(breaks.toSorted());
        expect(sum(own.map((each) => each.fouls ?? NaN))).toBe(fouls);
      }
    }),
  );

  it(
    'offer exactly the choices that would be accepted',
    always(({ states }) => {
      for (const frame of states.filter((_state, index) => index % 8 === 0 || index === states.length - 1)) {
        const decided = (call: string) => unlessRefused(() => playStep(frame, stepFor(call)));
        const accepts = (call: string) => decided(call) !== null;
        const scores = (ball: Colour) => {
          const data = decided(`pot ${ball}`)?.data ?? {};
          return 'outcome' in data && (data.outcome as { points: number }).points > 0;
        };
        expect(choicesOf(frame)).toEqual({
          pot: COLOURS.filter(scores),
          nominate: COLOURS.filter((ball) => accepts(`nominate ${ball}`)),
          freeBall: COLOURS.filter((ball) => accepts(`free ${ball}`)),
          playAgain: accepts('again'),
          chooseStriker: accepts('toss Ann'),
          lowestFoul: [4, 5, 6, 7].find((points) => accepts(`foul ${points}`)) ?? null,
          undo: statusOf(frame) !== 'void' && frame.steps.length > 0,
        });
      }
    }),
  );

  it(
    'have a sentence for every step',
    always(({ frame }) => {
      const text = frame.steps.map((_step, index) => commentaryOf(frame, index + 1, FOUR, true)).join('\n');
      expect(text).not.toMatch(/undefined|null|NaN| {2}| $|\n\n/m);
    }),
  );
});
