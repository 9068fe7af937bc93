import type { Stamp } from '@scorebook/event-store';
import type { Colour } from './balls';
import { type Amendment, amendFrame, correctFrame, playStep, undoShot, voidFrame } from './decisions';
import type { FrameEvent, FrameStarted } from './events';
import { figuresOf } from './figures';
import { type Frame, frameAggregate } from './frame';
import type { Pair, Seat, Side } from './sides';
import type { Step } from './steps';
import type { WrittenFrame } from './written-result';

export const NAMES: Pair<string> = ['Ann', 'Bob'];
export const FOUR = [...NAMES, 'Cy', 'Dee'];
export const DOUBLES = { partnerIds: ['cy', 'dee'] as Pair<string> };
export const LINE_UP = { playerIds: ['ann', 'bob'] as Pair<string>, playedOn: '2024-11-15', matchId: null };

export const TO_PINK = 'pot yellow, pot green, pot brown, pot blue, pot pink';
export const CLEARANCE = `${TO_PINK}, pot black`;
export const redsWith = (colour: Colour, count = 1) => Array(count).fill(`pot red, pot ${colour}`).join(', ');

export type SetUp = Partial<
  Pick<FrameStarted['data'], 'reds' | 'handicaps' | 'breaker' | 'seat' | 'partnerIds'>
>;

/** One event a minute, from eight in the evening. */
export function stampAt(position: number): Stamp {
  const time = new Date(Date.UTC(2024, 10, 15, 20, position)).toISOString();
  return { position, occurredAt: time, recordedAt: time, recordedBy: 'marker' };
}

export function startOf(setUp: SetUp): FrameStarted {
  return { type: 'FrameStarted', data: { ...LINE_UP, reds: 15, handicaps: [0, 0], breaker: 0, ...setUp } };
}

export function record(frame: Frame | undefined, event: FrameEvent, position?: number): Frame {
  return frameAggregate.evolve(frame, event, stampAt(position ?? (frame ? frame.steps.length + 2 : 1)));
}

/** Ann breaks off against Bob. */
export function play(setUp: SetUp, ...calls: string[]): Frame {
  return playOn(record(undefined, startOf(setUp)), ...calls);
}

export function playOn(from: Frame, ...calls: string[]): Frame {
  return callsIn(calls.join(', ')).reduce((frame, call) => record(frame, decide(frame, call)), from);
}

export function correct(frame: Frame, step: number, remove: number, calls = ''): Frame {
  const insert = callsIn(calls).map(stepFor);
  return record(frame, correctFrame(frame, { step, remove, insert, reason: 'Misread' }), 100);
}

export function amend(frame: Frame, changes: Partial<Amendment>): Frame {
  return record(frame, amendFrame(frame, { ...frame, reason: 'Misread', ...changes }), 100);
}

export function written(frame: WrittenFrame): Frame {
  return record(undefined, { type: 'FrameResultRecorded', data: { ...LINE_UP, ...frame } });
}

/** The figures with Ann's and Bob's side by side. */
export function board(frame: Frame, afterSteps?: number) {
  const { players, atTable, striker, winner, ...table } = figuresOf(frame, afterSteps);
  const nameOf = (side: Side | null) => (side === null ? null : NAMES[side]);
  return {
    ...table,
    atTable: nameOf(atTable),
    striker: striker === null ? null : FOUR[striker],
    winner: nameOf(winner),
    scores: players.map((player) => player.score),
    fouls: players.map((player) => player.fouls),
    breaks: players.map((player) => player.breaks),
    highestBreaks: players.map((player) => player.highestBreak),
    potted: players.map((player) => player.potted),
  };
}

export function pots(potted: Partial<Record<Colour, number>> = {}): Record<Colour, number> {
  return { red: 0, yellow: 0, green: 0, brown: 0, blue: 0, pink: 0, black: 0, ...potted };
}

/** For `toThrow`. */
export function refusal(code: string, saying = ''): Error {
  return expect.objectContaining({ status: 422, code, message: expect.stringContaining(saying) });
}

const callsIn = (text: string) => text.split(', ').filter(Boolean);

function decide(frame: Frame, call: string): FrameEvent {
  if (call === 'undo') return undoShot(frame);
  return call === 'void' ? voidFrame(frame, 'Practice') : playStep(frame, stepFor(call));
}

/** In "stroke red +pink ^blue in-off" a red is hit first, the pink potted and the blue forced off the table. */
export function stepFor(call: string): Step {
  const [verb, first = '', ...rest] = call.split(' ');
  const colour = first as Colour;
  const seat = FOUR.indexOf(first) as Seat;
  const side = (seat % 2) as Side;
  const count = rest[0] === undefined ? undefined : Number(rest[0]);
  const marked = (mark: string) =>
    rest.filter((word) => word[0] === mark).map((word) => word.slice(1) as Colour);
  switch (verb) {
    case 'hit':
      return { type: 'HitBall', colour, attempt: rest[0] as 'pot' | 'safety' | undefined };
    case 'pot':
      return { type: 'PotBall', colour, count };
    case 'miss':
      return { type: 'MissBall', colour };
    case 'in-off':
      return { type: 'InOff', colour };
    case 'stroke':
      return {
        type: 'PlayStroke',
        firstHit: first === 'nothing' ? null : colour,
        potted: marked('+'),
        offTable: marked('^'),
        inOff: rest.includes('in-off'),
      };
    case 'nominate':
      return { type: 'Nominate', colour };
    case 'free':
      return { type: 'NominateFreeBall', colour };
    case 'foul':
      return { type: 'CallFoul', points: Number(first), redsDown: count };
    case 'again':
      return { type: 'PlayAgain' };
    case 'replace':
      return { type: 'PlayAgain', replace: true };
    case 'toss':
      return { type: 'ChooseStriker', side, seat: seat > 1 ? seat : undefined };
    case 'concede':
      return { type: 'ConcedeFrame', side };
    case 'award':
      return { type: 'AwardFrame', side, reason: 'Three misses' };
    case 're-rack':
      return { type: 'RestartFrame' };
    default:
      throw new Error(`"${call}" is not a call.`);
  }
}
