import { type Facts, whoScores } from '../facts';
import { byPlayer } from '../identity';
import { rulesOf } from '../rules';
import { averageOf, carriedBy, handicapOf } from '../scoring/averages';
import type { BowlingRules } from '../scoring/bowling';
import type { Average, ScoredFixture, Tally } from '../scoring/scored';
import { type BowledGame, type Played, gamesByBowler, tallyOf } from './players';

/** How a bowler came by an average and a handicap. */
export interface Working extends Average {
  handicap: number | null;
  enteringAverage: number | null;
  /** Their earlier games or, for a first night, those of that night. */
  games: BowledGame[];
  /** What they brought from earlier weeks, which is in `pins`. */
  carried: Tally | null;
  pins: number;
  steps: string[];
}

/** For a fixture, or else for their next. `playerId` is who they are now. */
export function workingOf(
  facts: Facts,
  fixtures: readonly ScoredFixture[],
  playerId: string,
  fixture?: ScoredFixture,
): Working {
  const { competition, sheets } = facts;
  const rules = rulesOf('bowling', competition.rules);
  const sheet = sheets.find(({ id }) => id === fixture?.id);
  // A closed competition may know them by the id that they had before a later merge.
  const who = fixture ? whoScores(facts) : facts.who;
  const id = who(sheet?.state.past.playerIds.find((each) => facts.who(each) === playerId) ?? playerId);
  const gamesIn = (some: readonly Played[]) => gamesByBowler(some, who).get(id) ?? [];

  const before = fixture?.date;
  const earlier = gamesIn(fixtures).filter(({ date }) => !before || (date ?? before) < before);
  const tonight = fixture ? gamesIn([{ ...fixture, status: 'played' }]) : [];
  const entering = byPlayer(competition.averages, who).get(id)?.average ?? null;
  const given = byPlayer(sheet?.state.averages ?? [], who).get(id)?.average;
  const carried = carriedBy(competition.carried, who).get(id);
  const found = averageOf(rules, {
    given,
    entering,
    earlier: tallyOf(earlier, carried),
    tonight: tallyOf(tonight),
  });

  const games = found.averageFrom === 'first-night' ? tonight : earlier;
  const tally = tallyOf(games, carried) ?? { games: 0, pins: 0 };
  const steps = [
    ...(carried
      ? [`They brought ${carried.pins} pins in ${gamesInWords(carried.games)} from earlier weeks.`]
      : []),
    averageInWords(rules, found, tally),
    ...handicapInWords(rules, found.average),
  ];
  return {
    ...found,
    handicap: handicapOf(rules, found.average),
    enteringAverage: entering,
    games,
    carried: carried ?? null,
    pins: tally.pins,
    steps,
  };
}

const gamesInWords = (count: number): string => `${count} ${count === 1 ? 'game' : 'games'}`;

function averageInWords(
  { enteringGames }: BowlingRules,
  { average, averageFrom }: Average,
  { games, pins }: Tally,
): string {
  if (average === null) return 'There is no average yet: no entering average, and no finished game.';
  const division = `${pins} pins in ${gamesInWords(games)} is an average of ${average}, with any fraction dropped.`;
  if (averageFrom === 'given') return `The card states an average of ${average}.`;
  if (averageFrom === 'games') return division;
  if (averageFrom === 'first-night') return `With no earlier games, that night's own count: ${division}`;
  return `The entering average of ${average} holds for ${gamesInWords(Math.max(1, enteringGames))}; there have been ${games}.`;
}

function handicapInWords(rules: BowlingRules, average: number | null): string[] {
  if (!rules.handicap) return ['The competition is scratch, so every handicap is 0.'];
  if (average === null) return [];
  const { basis, percent, most = Infinity, rounding } = rules.handicap;
  if (average >= basis) return [`That is not below the basis of ${basis}, so the handicap is 0.`];
  const uncapped = handicapOf({ ...rules, handicap: { basis, percent, rounding } }, average) ?? 0;
  return [
    `That is ${basis - average} short of ${basis}, and ${percent}% of ${basis - average} is ${uncapped}, ${rounding === 'nearest' ? 'to the nearest pin' : 'with any fraction dropped'}.`,
    ...(uncapped > most ? [`No handicap is more than ${most}.`] : []),
  ];
}
