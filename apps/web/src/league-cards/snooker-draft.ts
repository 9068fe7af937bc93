import type { SnookerRules } from '@competitions/rules';
import { type MatchScore, scoreForfeit } from '@competitions/scoring/snooker';
import { type Pair, type Side, type SideName, forEachSide, otherSide, sumOfPairs } from '@competitions/sides';
import type { Fixture } from '../competitions/competition';
import type { SnookerFixture } from '../fixtures/fixture';
import { isDoubles, likelyPlayer, rosterAt } from '../fixtures/line-ups';
import { sideIn } from '../fixtures/snooker-matches';
import type { Facts } from '../widgets/use-draft';
import { type WrittenMatch, breaksOn, framesOn, namesOn } from './written-card';

export interface Seat {
  name: string;
  breaks: string;
}

/** A match as typed. Each side has two seats, and singles use the first. */
export interface TypedMatch {
  /** A side's name says that it forfeited. */
  kind: 'singles' | 'doubles' | SideName;
  detail: Detail;
  seats: Pair<Seat[]>;
  frames: Pair<string>[];
  framesWon: Pair<string>;
}

/** Whether a match has each frame's points, or only how many frames were won. */
export type Detail = 'points' | 'frames';

export const EMPTY_PAIR: Pair<string> = ['', ''];

export const isForfeit = (kind: TypedMatch['kind']) => kind === 'home' || kind === 'away';

export const seatsOf = ({ kind, seats }: TypedMatch) =>
  forEachSide((side) => seats[side].slice(0, kind === 'doubles' ? 2 : 1));

/** Each side's one or two names, and no score. */
export const blankMatch = (names: Pair<string[]>): TypedMatch => ({
  kind: names[0].length > 1 ? 'doubles' : 'singles',
  detail: 'points',
  seats: forEachSide((side) => [0, 1].map((place) => ({ name: names[side][place] ?? '', breaks: '' }))),
  frames: [],
  framesWon: EMPTY_PAIR,
});

export function typedFrom(match: WrittenMatch): TypedMatch {
  const { forfeitedBy, framesWon } = match;
  const blank = blankMatch(forEachSide((side) => namesOn(match, side)));
  const breaksBy = (side: Side, name: string) =>
    breaksOn(match, side)
      .flatMap(({ player, points }) => (player === name ? points : []))
      .join(', ');
  return {
    kind: forfeitedBy ?? blank.kind,
    detail: framesWon ? 'frames' : 'points',
    seats: forEachSide((side) =>
      blank.seats[side].map(({ name }) => ({ name, breaks: breaksBy(side, name) })),
    ),
    frames: framesOn(match).map(({ scores }) => forEachSide((side) => String(scores[side]))),
    framesWon: forEachSide((side) => String(framesWon?.[side] ?? '')),
  };
}

export const isUntouched = (match: TypedMatch, first?: TypedMatch) =>
  first !== undefined && JSON.stringify(onCard(match)) === JSON.stringify(onCard(first));

/** A card's worth: those that it starts from, and then the players who are likely to follow. */
export function firstMatches(at: SnookerFixture, given: TypedMatch[]): TypedMatch[] {
  const likely = (later: number) =>
    forEachSide((side) => (isDoubles(at) ? rosterAt(at, side) : [likelyPlayer(at, side, later)]));
  return Array.from(
    { length: at.competition.rules.matches },
    (_, index) => given[index] ?? blankMatch(likely(index - given.length)),
  );
}

/** A card rests on who has played before it, and on all that it replaces. */
export function factsOf({ matches = [] }: Fixture, replaced: TypedMatch[]): Facts {
  const facts: Facts = {};
  for (const [index, match] of matches.entries()) {
    const [title, typed] = [`Match ${index + 1}`, replaced[index]];
    facts[title] = `${sideIn(match, 0)} ${typed ? match.framesWon.join('–') : 'v'} ${sideIn(match, 1)}`;
    if (!typed) continue;
    facts[`${title}, starts`] = match.handicaps.join(' and ');
    for (const [frame, points] of typed.frames.entries())
      facts[`${title}, frame ${frame + 1}`] = points.join('–');
    for (const { name, breaks } of typed.seats.flat())
      if (breaks) facts[`${title}, breaks of ${name}`] = breaks;
  }
  return facts;
}

const turned = <Value>([home, away]: Pair<Value>): Pair<Value> => [away, home];

/** A forfeit was chosen by its side's name, so it stays. */
export const swapped = (match: TypedMatch): TypedMatch => ({
  ...match,
  seats: turned(match.seats),
  frames: match.frames.map(turned),
  framesWon: turned(match.framesWon),
});

export const isTyped = (pair: Pair<string>) => pair.some((cell) => cell.trim());

const numbersIn = (pair: Pair<string>) => forEachSide((side) => Number(pair[side]) || 0);

/** Nothing for a match that has no score yet. */
export function scoreTyped(rules: SnookerRules, match: TypedMatch): MatchScore | undefined {
  const { kind, detail } = match;
  if (isForfeit(kind)) return scoreForfeit(rules, { playId: '', forfeitedBy: kind });
  if (detail === 'frames')
    return isTyped(match.framesWon) ? { finished: true, framesWon: numbersIn(match.framesWon) } : undefined;
  const frames = match.frames.filter(isTyped).map(numbersIn);
  const framesWon = forEachSide(
    (side) => frames.filter((points) => points[side] > points[otherSide(side)]).length,
  );
  return frames.length > 0 ? { finished: true, framesWon, totals: sumOfPairs(frames) } : undefined;
}

export function isDecided({ bestOf, playAll }: SnookerRules, [home, away]: Pair<number>): boolean {
  return home + away >= bestOf || (!playAll && Math.max(home, away) > bestOf / 2);
}

export function onCard(match: TypedMatch): WrittenMatch {
  const { kind, detail } = match;
  if (isForfeit(kind)) return { forfeitedBy: kind };
  const seats = seatsOf(match);
  const namesIn = (seat: number) => forEachSide((side) => seats[side][seat]?.name.trim() ?? '');
  const breaks = seats
    .flat()
    .flatMap(({ name, breaks }) =>
      (breaks.match(/\d+/g) ?? []).map((points) => ({ player: name.trim(), points: Number(points) })),
    );
  const frames = match.frames.filter(isTyped).map((frame) => numbersIn(frame).join('-'));
  return {
    players: namesIn(0),
    partners: kind === 'doubles' ? namesIn(1) : undefined,
    ...(detail === 'frames' ? { framesWon: numbersIn(match.framesWon) } : { frames: frames.join('; ') }),
    breaks: breaks.length > 0 ? breaks : undefined,
  };
}
