// How a row of a result sheet stands to a recorded match, as it is now and as it has been.

import { type Frame, tableOf, writtenFormOf } from './frame';
import { type LooseBreak, type Match, type Play, statusOfMatch } from './match';
import { pointsOfSide } from './match-decisions';
import {
  bySide,
  isSameLineUp,
  type LineUp,
  lineUpOf,
  opponentOf,
  type Pair,
  type Side,
  sideOf,
  SIDES,
} from './sides';
import {
  areSound,
  bracketsOf,
  breaksBeyond,
  breaksFit,
  NO_BREAKS,
  notationOf,
  type WrittenFrame,
} from './written-result';

/** What a sheet can say of a match. Of one known only by its count, `frames` is empty. */
export interface WrittenResult {
  frames: WrittenFrame[];
  framesWon: Pair<number>;
  breaks: LooseBreak[];
}

/** From the strongest claim on a row to the weakest. All but the first were overruled: `outdated` by a later sheet, and the rest in Scorebook. */
export const STANDINGS = ['current', 'amended', 'corrected', 'outdated', 'voided'] as const;

export type Standing = (typeof STANDINGS)[number];

/** A row that would have been true of a match at some time. */
export interface Reading extends WrittenResult {
  standing: Standing;
  lineUp: LineUp;
  /** Its breaks are then known better than any sheet knows them. */
  hasShots: boolean;
}

/** All that a comparison needs of a frame, and far smaller. */
export interface FrameHistory {
  written: WrittenFrame;
  winner: Side | null;
  hasShots: boolean;
  earlierResults: Frame['earlierResults'];
}

export function historyOf(frame: Frame): FrameHistory {
  const { isWritten, earlierResults } = frame;
  return {
    written: writtenFormOf(frame),
    winner: tableOf(frame).winner,
    hasShots: !isWritten,
    earlierResults,
  };
}

export function everyFrameOf(match: Match): string[] {
  return [match, ...match.replaced].flatMap(({ frames }) => frames.map(({ frameId }) => frameId));
}

/** In the order of `STANDINGS`. No row is ever a doubles match. */
export function readingsOf(match: Match, histories: ReadonlyMap<string, FrameHistory>): Reading[] {
  const [asItStands, ...withVoidFrames] = resultsOf(match, histories, () => [Infinity]);
  const beforeCorrections = resultsOf(match, histories, momentsOfChange);
  const replacedBy = (isImport: boolean) =>
    match.replaced
      .filter(({ byImport }) => byImport === isImport)
      .flatMap((play) => resultsOf(play, histories, (frames) => [Infinity, ...momentsOfChange(frames)]));
  const [latest, earlier] = [asItStands ? [asItStands] : [], [...beforeCorrections, ...replacedBy(false)]];
  const outdated = replacedBy(true);
  const everything = [...latest, ...withVoidFrames, ...earlier, ...outdated];

  const lineUp = lineUpOf(match);
  const as = (standing: Standing, results: typeof latest, under = lineUp): Reading[] =>
    under.partnerIds ? [] : results.map((result) => ({ ...result, standing, lineUp: under }));
  // An amendment that kept the line-up changed at most the scores, through the handicaps.
  const amended = match.amendedFrom.flatMap((former) =>
    as('amended', isSameLineUp(former, lineUp) ? beforeCorrections : everything, former),
  );
  return statusOfMatch(match) === 'void'
    ? [...amended, ...as('voided', everything)]
    : [
        ...as('current', latest),
        ...amended,
        ...as('corrected', earlier),
        ...as('outdated', outdated),
        ...as('voided', withVoidFrames),
      ];
}

/** The result at each of some positions in the log: first without the void frames and then, if it has any, with them. */
function resultsOf(
  { frames, count, breaks }: Play,
  histories: ReadonlyMap<string, FrameHistory>,
  momentsOf: (frames: FrameHistory[]) => number[],
): (WrittenResult & { hasShots: boolean })[] {
  const counted = frames.filter(({ status }) => status !== 'void');
  return (counted.length < frames.length ? [counted, frames] : [frames]).flatMap((listed) => {
    const known = listed.flatMap(({ frameId }) => histories.get(frameId) ?? []);
    return momentsOf(known).map((moment) => {
      const finished = known.map((frame) => asBefore(moment, frame)).filter(({ winner }) => winner !== null);
      return {
        frames: finished.map(({ written }) => written),
        framesWon: count ?? bySide((side) => finished.filter(({ winner }) => winner === side).length),
        breaks,
        hasShots: known.some(({ hasShots }) => hasShots),
      };
    });
  });
}

function momentsOfChange(frames: FrameHistory[]): number[] {
  return frames.flatMap(({ earlierResults }) => earlierResults.map(({ until }) => until));
}

function asBefore(moment: number, frame: FrameHistory): Pick<FrameHistory, 'written' | 'winner'> {
  const earlier = frame.earlierResults.find(({ until }) => until >= moment);
  return earlier ? { written: { scores: earlier.scores, breaks: NO_BREAKS }, winner: earlier.winner } : frame;
}

/** The same result, with the players the other way round. */
export function turned({ frames, framesWon, breaks }: WrittenResult): WrittenResult {
  const swap = <T>([first, second]: Pair<T>): Pair<T> => [second, first];
  return {
    frames: frames.map((frame) => ({
      scores: swap(frame.scores),
      breaks: frame.breaks === NO_BREAKS ? NO_BREAKS : swap(frame.breaks),
    })),
    framesWon: swap(framesWon),
    breaks: breaks.map(({ seat, points }) => ({ seat: opponentOf(sideOf(seat)), points })),
  };
}

// Finding the reading that a row may agree with

/** Texts that a row and a reading share when they are so alike, from the most alike to the least. */
export interface Fingerprint {
  ofRow: (row: WrittenResult) => string | null;
  ofReading: (reading: Reading) => string | null;
}

const inFull = (result: WrittenResult) =>
  [countIn(result), framesIn(result), ...SIDES.map((side) => pointsOfSide(result.breaks, side).sort())].join(
    ' ',
  );
const countIn = ({ framesWon }: WrittenResult) => framesWon.join('-');
const isCount = ({ frames }: WrittenResult) => frames.length === 0;

export const scoresIn = ({ frames }: WrittenResult): string =>
  frames.map(({ scores }) => scores.join('-')).join();

const frameInFull = ({ scores, breaks }: WrittenFrame) =>
  notationOf({ scores, breaks: bySide((side) => breaks[side].toSorted()) });

const framesIn = ({ frames }: WrittenResult) => frames.map(frameInFull).join();

export const FINGERPRINTS: readonly Fingerprint[] = [
  { ofRow: inFull, ofReading: inFull },
  { ofRow: framesIn, ofReading: (reading) => framesIn(reading) || null },
  { ofRow: scoresIn, ofReading: (reading) => scoresIn(reading) || null },
  { ofRow: countIn, ofReading: (reading) => (isCount(reading) ? countIn(reading) : null) },
  { ofRow: (row) => (isCount(row) ? countIn(row) : null), ofReading: countIn },
];

// Holding a row against it

/** What a row adds to a written result: its frames, if only the count was known, and all its breaks outside them. */
export interface Addition {
  frames: WrittenFrame[];
  breaks: LooseBreak[];
}

/** `row` is in the reading's order of players. */
export function compare(
  row: WrittenResult,
  known: WrittenResult & Pick<Reading, 'hasShots'>,
  { handicaps, imported, broughtBy }: Pick<Match, 'handicaps' | 'imported' | 'broughtBy'>,
): 'same' | 'differs' | Addition {
  const told = isCount(row) || isCount(known) ? countIn : known.hasShots || !broughtBy ? scoresIn : framesIn;
  if (told(row) !== told(known)) return 'differs';
  if (known.hasShots) return 'same';
  // Only the sheet that gave a frame its brackets speaks of them by leaving them out.
  if (row.frames.some((frame, index) => bracketsDiffer(frame, known.frames[index]))) return 'differs';

  const newFrames = isCount(known) ? row.frames : [];
  const newBreaks = bySide((side) => breaksBeyond(allBreaks(row, side), allBreaks(known, side)));
  if (newFrames.length === 0 && newBreaks.flat().length === 0) return 'same';
  if (imported && mendsBreak(row, known)) return 'differs';

  const frames = isCount(known) ? row.frames : known.frames;
  const breaks = bySide((side) => [...allBreaks(known, side), ...newBreaks[side]]);
  const fits = frames.length === 0 || SIDES.every((side) => breaksFit(frames, side, breaks[side], handicaps));
  if (!fits || !areSound(newFrames, handicaps)) return 'differs';
  const loose = SIDES.flatMap((seat) =>
    breaksBeyond(breaks[seat], bracketsOf(frames, seat)).map((points) => ({ seat, points })),
  );
  return { frames: newFrames, breaks: loose };
}

export const hasBrackets = ({ breaks }: WrittenFrame): boolean => breaks.some(({ length }) => length > 0);

export const isSameFrame = (one: WrittenFrame, other: WrittenFrame): boolean =>
  frameInFull(one) === frameInFull(other);

const bracketsDiffer = (one: WrittenFrame, other?: WrittenFrame): boolean =>
  other !== undefined && hasBrackets(one) && hasBrackets(other) && !isSameFrame(one, other);

/** A break that a sheet once gave has gone from the row, and come back with another size or another owner. */
export function mendsBreak(row: WrittenResult, known: WrittenResult): boolean {
  const onlyIn = (one: WrittenResult, other: WrittenResult) =>
    bySide((side) => breaksBeyond(pointsOfSide(one.breaks, side), allBreaks(other, side)));
  const [gone, come] = [onlyIn(known, row), onlyIn(row, known)];
  return SIDES.some((side) =>
    gone[side].some((points) => come[side].length > 0 || come[opponentOf(side)].includes(points)),
  );
}

export function allBreaks({ frames, breaks }: Omit<WrittenResult, 'framesWon'>, side: Side): number[] {
  return [...bracketsOf(frames, side), ...pointsOfSide(breaks, side)];
}
