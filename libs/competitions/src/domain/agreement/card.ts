import type { Who } from '../identity';
import type { Pair, SideName } from '../sides';

export interface CardMatch {
  matchId?: string;
  players?: Pair<string>;
  partners?: Pair<string>;
  frames?: string;
  framesWon?: Pair<number>;
  breaks?: { player: string; points: number }[];
  forfeitedBy?: SideName;
}

export interface CardLine {
  player: string;
  scores: (number | 'blind' | null)[];
}

export const VACANT = /^vacan(?:t|cy)(?: ?\d+)?$/i;

/** It names nobody, and only keeps the lines below it in their places. */
export const isVacancy = ({ player, scores }: CardLine): boolean =>
  VACANT.test(player.trim()) && scores.every((score) => score === null);

/** A whole fixture, as a captain writes it: `matches`, or `home` and `away`. In the log its players are ids. */
export interface CaptainsCard {
  playedOn?: string;
  lane?: string;
  matches?: CardMatch[];
  home?: CardLine[];
  away?: CardLine[];
}

/** Those who play, without any who are named only for a break. */
export const playersOnCard = ({ matches = [], home = [], away = [] }: CaptainsCard): string[] => [
  ...matches.flatMap(({ players = [], partners = [] }) => [...players, ...partners]),
  ...[...home, ...away].flatMap((line) => (isVacancy(line) ? [] : line.player)),
];

export const everyoneOnCard = (card: CaptainsCard): string[] => [
  ...playersOnCard(card),
  ...(card.matches ?? []).flatMap(({ breaks = [] }) => breaks.map(({ player }) => player)),
];

/** The same card with each player under another reference: a name for an id, or an id for a name. */
export function renamed(
  { playedOn, lane, matches, home, away }: CaptainsCard,
  as: (player: string) => string,
): CaptainsCard {
  const both = (pair: Pair<string>): Pair<string> => [as(pair[0]), as(pair[1])];
  const lines = (side?: CardLine[]) =>
    side?.map((line) => ({ player: isVacancy(line) ? 'Vacant' : as(line.player), scores: line.scores }));
  return {
    playedOn,
    lane,
    matches: matches?.map(({ players, partners, breaks, ...match }) => ({
      ...(players && { players: both(players) }),
      ...(partners && { partners: both(partners) }),
      ...match,
      ...(breaks && { breaks: breaks.map(({ player, points }) => ({ player: as(player), points })) }),
    })),
    home: lines(home),
    away: lines(away),
  };
}

/** Whether two cards have the same players and scores, however they were typed and in whatever order of matches. */
export const haveSamePlay = (one: CaptainsCard, other: CaptainsCard, who: Who): boolean =>
  playOn(renamed(one, who)) === playOn(renamed(other, who));

function playOn({ matches = [], home, away = [] }: CaptainsCard): string {
  const written = matches.map(({ matchId, players, partners, frames, framesWon, breaks = [], forfeitedBy }) =>
    JSON.stringify([
      ...[players ?? matchId, partners, framesWon, forfeitedBy],
      frames?.replace(/\p{Dash}/gu, '-').match(/\d+|[^\s,;]/g),
      breaks.map(({ player, points }) => `${player} ${points}`).sort(),
    ]),
  );
  return JSON.stringify([written.sort(), home, away]);
}
