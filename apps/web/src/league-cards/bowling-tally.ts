import { type Place, filled } from '@competitions/play';
import { averageOf } from '@competitions/scoring/averages';
import { type Night, resultOfGames, scoreGame } from '@competitions/scoring/bowling';
import type { Tally } from '@competitions/scoring/scored';
import { SIDE_NAMES, forEachSide, sum } from '@competitions/sides';
import type { Competitor } from '../competitions/competition';
import type { BowlingFixture } from '../fixtures/fixture';
import { keyOf } from '../fixtures/line-ups';
import { type ReadLine, type readCard, recordedLines } from './bowling-draft';

function tallyOf(lines: ReadLine[], key: string): Tally {
  const scores = lines
    .flatMap(({ player, scores }) => (keyOf(player) === key ? scores : []))
    .filter((score) => typeof score === 'number');
  return { games: scores.length, pins: sum(scores) };
}

/** As Scorebook places them: the first lines have the places, and the further ones stand in for them. */
function placesIn(lines: ReadLine[], column: number, teamSize: number): Place[] {
  const all = lines.map(({ player, scores }) =>
    scores[column] === null ? null : { playerId: keyOf(player) },
  );
  return filled(
    Array.from({ length: teamSize }, (_, place) => all[place] ?? null),
    all.slice(teamSize).flatMap((each) => each ?? []),
  );
}

interface Before {
  /** The competition's bowlers as they stood on the eve of the card. */
  bowlers: Competitor[];
  eve: string;
}

/** The whole fixture as it would be with the card: what is recorded, unless it is replaced, and then what is typed. */
export function scoreCard(
  at: BowlingFixture,
  replaces: boolean,
  card: ReturnType<typeof readCard>,
  { bowlers, eve }: Before,
) {
  const { fixture, competition } = at;
  const { rules } = competition;
  const recorded = recordedLines(fixture);
  const lines = [...(replaces ? [] : recorded.flat()), ...card.sides.flat()];
  const some = (tally: Tally) => (tally.games > 0 ? tally : undefined);
  const night: Night = {
    rules,
    isBye: !fixture.away,
    averageOf(key) {
      const {
        games = 0,
        pins = 0,
        enteringAverage: entering,
      } = bowlers.find(({ name }) => keyOf(name) === key) ?? {};
      // A fixture's own games are not earlier ones, even when its card moves to a later day.
      const own = tallyOf(fixture.date && fixture.date <= eve ? recorded.flat() : [], key);
      return averageOf(rules, {
        given: lines.findLast(({ player, average }) => keyOf(player) === key && average !== undefined)
          ?.average,
        entering,
        earlier: some({ games: games - own.games, pins: pins - own.pins }),
        tonight: some(tallyOf(lines, key)),
      });
    },
  };
  const bowlersIn = (lines: ReadLine[], column: number) =>
    lines.flatMap(({ player, scores: { [column]: score } }) =>
      typeof score === 'number' ? { playerId: keyOf(player), score, withdrawn: false } : [],
    );
  const games = [
    ...(replaces ? [] : (fixture.games ?? [])).map((game, column) => {
      const [home, away] = forEachSide((side) =>
        game[SIDE_NAMES[side]].flatMap(({ player }, place) =>
          player ? { playerId: keyOf(player), place } : [],
        ),
      );
      return scoreGame(
        night,
        { playId: '', home, away },
        { status: game.status, bowlers: bowlersIn(recorded.flat(), column) },
      );
    }),
    ...card.bowled.map((_, column) => {
      const [home, away] = forEachSide((side) => placesIn(card.sides[side], column, rules.teamSize));
      return scoreGame(
        night,
        { playId: '', home, away },
        { status: 'finished', bowlers: bowlersIn(card.sides.flat(), column) },
      );
    }),
  ];
  const isPlayed = games.filter(({ finished }) => finished).length >= rules.games;
  return {
    night,
    games: games.slice(games.length - card.bowled.length),
    result: resultOfGames(night, games, isPlayed),
  };
}
