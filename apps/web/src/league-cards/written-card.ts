import { SIDE_NAMES, forEachSide } from '@competitions/sides';
import { type WrittenFrame, bracketsOf, breaksBeyond, readFrames } from '@snooker/written-result';
import type { Schemas } from '../api/types';
import type { Fixture } from '../competitions/competition';
import type { Facts } from '../widgets/use-draft';
import { capitalised, day } from '../widgets/wording';

export type Submitted = Schemas['SubmittedCardView'];

/** A whole fixture as a captain sends it. */
export type WrittenCard = Submitted['card'];
export type WrittenMatch = NonNullable<WrittenCard['matches']>[number];

export const cardName = (fixture: Fixture, { side, corrects }: Submitted) =>
  `${corrects ? 'correction' : 'card'} from ${fixture[side]?.name ?? ''}`;

/** None for a match that is half typed. */
export function framesOn({ frames }: WrittenMatch): WrittenFrame[] {
  try {
    return frames ? readFrames(frames) : [];
  } catch {
    return [];
  }
}

export const namesOn = ({ players, partners }: WrittenMatch, side: number) =>
  [players?.[side], partners?.[side]].flatMap((name) => name ?? []);

/** A side's, highest first. One in brackets does not say which partner made it. */
export function breaksOn(match: WrittenMatch, side: 0 | 1): { player?: string; points: number }[] {
  const names = namesOn(match, side);
  const listed = (match.breaks ?? []).filter(({ player }) => names.includes(player));
  const inBrackets = breaksBeyond(
    bracketsOf(framesOn(match), side),
    listed.map(({ points }) => points),
  );
  const player = names.length === 1 ? names[0] : undefined;
  return [...listed, ...inBrackets.map((points) => ({ player, points }))].sort(
    (one, other) => other.points - one.points,
  );
}

function factsOnMatch(match: WrittenMatch, title: string): [string, string][] {
  const { forfeitedBy, framesWon, partners } = match;
  const ofSides = forEachSide((side): [string, string][] => {
    const name = SIDE_NAMES[side];
    if (forfeitedBy) return [[`${title}, ${name}`, forfeitedBy === name ? 'Forfeited' : 'Walkover']];
    const breaks = breaksOn(match, side).map(({ player, points }) =>
      partners && player ? `${player} ${points}` : points,
    );
    return [
      [`${title}, ${name}`, namesOn(match, side).join(' & ')],
      [`${title}, ${name} breaks`, breaks.join(', ')],
    ];
  });
  return [
    ...ofSides.flat(),
    [`${title}, frames won`, framesWon?.join('–') ?? ''],
    ...framesOn(match).map(({ scores }, index): [string, string] => [
      `${title}, frame ${index + 1}`,
      scores.join('–'),
    ]),
  ];
}

/** All that a card says, each under a name that two cards of the fixture share. */
export function factsOn(card: WrittenCard): Facts {
  const facts = [
    ['The date', card.playedOn && day(card.playedOn)],
    ['The lane', card.lane],
    ...(card.matches ?? []).flatMap((match, index) => factsOnMatch(match, `Match ${index + 1}`)),
    ...SIDE_NAMES.flatMap((side) =>
      (card[side] ?? []).flatMap(({ player, scores }, place) => [
        [`${capitalised(side)} bowler ${place + 1}`, player],
        ...scores.map((score, game) => [`${player}, game ${game + 1}`, String(score ?? '')]),
      ]),
    ),
  ];
  return Object.fromEntries(facts.filter(([, value]) => value)) as Facts;
}

export interface Difference {
  fact: string;
  own?: string;
  other?: string;
}

export function differencesBetween(card: WrittenCard, otherCard: WrittenCard): Difference[] {
  const [own, other] = [factsOn(card), factsOn(otherCard)];
  return Object.keys({ ...own, ...other })
    .filter((fact) => own[fact]?.toLowerCase() !== other[fact]?.toLowerCase())
    .map((fact) => ({ fact, own: own[fact], other: other[fact] }));
}
