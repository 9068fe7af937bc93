import { VACANT } from '@competitions/agreement/card';
import type { BowlingRules } from '@competitions/rules';
import { type Pair, SIDE_NAMES, type Side, forEachSide } from '@competitions/sides';
import type { Doubt } from '../api/failures';
import type { Fixture } from '../competitions/competition';
import { hasMatchPoints, linesOf } from '../fixtures/bowling-lines';
import type { BowlingFixture } from '../fixtures/fixture';
import { likelyBowlers, rosterAt } from '../fixtures/line-ups';
import type { Facts } from '../widgets/use-draft';
import { counted } from '../widgets/wording';
import type { WrittenCard } from './written-card';

/** A bowler's line, as typed. */
export interface TypedLine {
  player: string;
  average: string;
  /** They are a blind in every game that they have no score in. */
  blind: boolean;
  scores: string[];
}

type Score = number | 'blind' | null;

export interface ReadLine {
  player: string;
  average?: number;
  scores: Score[];
}

export const PINS = String.raw`\s*(\d{1,2}|[0-2]\d\d|300)\s*`;
export const PINS_OR_BLIND = String.raw`${PINS}|\s*[bB](lind)?\s*`;

/** The name of a line that only holds a place. */
export const VACANCY = 'Vacant';

export const isVacant = ({ player }: { player: string }) => VACANT.test(player.trim());

export const emptyLine = (): TypedLine => ({ player: '', average: '', blind: false, scores: [] });

const pinsIn = (text: string) => (new RegExp(`^${PINS}$`).test(text) ? Number(text) : undefined);

/** The fixture's games as they are recorded. One that is still being bowled has no pins yet. */
export const recordedLines = ({ games = [] }: Fixture): Pair<ReadLine[]> =>
  forEachSide((side) =>
    linesOf(games, SIDE_NAMES[side]).flatMap(({ bowler: { player, average, averageFrom }, places }) =>
      player === null
        ? []
        : {
            player,
            average: averageFrom === 'given' ? (average ?? undefined) : undefined,
            scores: places.map((place) => (place?.kind === 'blind' ? 'blind' : (place?.score ?? null))),
          },
    ),
  );

/** A replacement rests on every score. Any other card rests only on how many games come before it. */
export function factsOf(fixture: Fixture, replaces: boolean): Facts {
  if (!replaces) return { 'Games recorded': String(fixture.games?.length ?? 0) };
  const facts: Facts = {};
  for (const [side, lines] of recordedLines(fixture).entries())
    for (const { player, average, scores } of lines) {
      const who = `${player} (${side === 0 ? 'home' : 'away'})`;
      if (average !== undefined) facts[`${who}, average`] = String(average);
      for (const [game, score] of scores.entries())
        if (score !== null) facts[`${who}, game ${game + 1}`] = String(score);
    }
  return facts;
}

/** Each line where its bowler, or a vacancy, stood. */
function inPlaceOrder({ fixture, competition }: BowlingFixture, side: Side): ReadLine[] {
  const left = recordedLines(fixture)[side];
  const holders = Array.from({ length: competition.rules.teamSize }, (_, place) => {
    const names = fixture.games?.map((game) => game[SIDE_NAMES[side]][place]?.player);
    const index = left.findIndex(({ player }) => names?.includes(player));
    return index < 0 ? [{ player: VACANCY, scores: [] }] : left.splice(index, 1);
  });
  return [...holders.flat(), ...left];
}

export function firstLines(at: BowlingFixture, replaces: boolean, from?: WrittenCard): Pair<TypedLine[]> {
  const { teamSize } = at.competition.rules;
  const recorded = replaces ? recordedLines(at.fixture).flat() : [];
  const typed = ({ player, scores }: ReadLine): TypedLine => ({
    player,
    average: String(recorded.find((line) => line.player === player)?.average ?? ''),
    blind: false,
    scores: scores.map((score) => (score === 'blind' ? 'b' : String(score ?? ''))),
  });
  return forEachSide((side) => {
    if (!at.fixture[SIDE_NAMES[side]]) return [];
    const given = from?.[SIDE_NAMES[side]] ?? (recorded.length > 0 ? inPlaceOrder(at, side) : undefined);
    const lines =
      given?.map(typed) ?? likelyBowlers(at, side, teamSize).map((place) => ({ ...emptyLine(), ...place }));
    return [...lines, ...Array.from({ length: teamSize - lines.length }, emptyLine)];
  });
}

const hasScore = ({ scores }: ReadLine) => scores.some((score) => score !== null);

/**
 * Which of the card's columns have a score, and the lines for those alone. A line with nothing in them is left out,
 * unless it holds a place for a line below it: one that is paid for, or said to be vacant.
 */
export function readCard(typed: Pair<TypedLine[]>, columns: number, rules: BowlingRules) {
  const bowled = [...Array(columns).keys()].filter((column) =>
    typed.flat().some(({ scores }) => scores[column]?.trim()),
  );
  const read = ({ player, average, blind, scores }: TypedLine): ReadLine => ({
    player: player.trim(),
    average: pinsIn(average),
    scores: bowled.map(
      (column) =>
        pinsIn(scores[column] ?? '') ?? (blind || /^\s*b/i.test(scores[column] ?? '') ? 'blind' : null),
    ),
  });
  const sides = forEachSide((side) => {
    const lines = typed[side].map(read);
    const isScored = (line: ReadLine) => line.player !== '' && hasScore(line);
    const places = Math.min(rules.teamSize, lines.findLastIndex(isScored));
    return lines.flatMap((line, index) => {
      if (isScored(line)) return line;
      const isHeld = index < places && (hasMatchPoints(rules) || isVacant(line));
      return isHeld ? { player: VACANCY, scores: bowled.map(() => null) } : [];
    });
  });
  return { bowled, sides };
}

/** A score beside Vacant would make a player of that name. */
export function faultIn(at: BowlingFixture, sides: Pair<ReadLine[]>): string | undefined {
  const known = forEachSide((side) => [
    ...rosterAt(at, side),
    ...recordedLines(at.fixture)[side].map(({ player }) => player),
  ]).flat();
  return sides.flat().some((line) => isVacant(line) && hasScore(line) && !known.includes(line.player))
    ? "A vacant place has no score of its own. Type the bowler's name, or empty the line's scores."
    : undefined;
}

/** A score that was forgotten would count as a vacancy, so any that is not written as one is asked about. `numbers` are those of the lines' games. */
export function gapsIn(
  { fixture, competition }: BowlingFixture,
  typed: Pair<TypedLine[]>,
  sides: Pair<ReadLine[]>,
  numbers: number[],
): Doubt[] {
  const gapsOf = (team: string, named: TypedLine[], lines: ReadLine[]) =>
    lines.length === 0
      ? `${team} have no score at all.`
      : numbers.flatMap((number, column) => {
          const placed = lines.filter(({ scores }) => scores[column] !== null).map(({ player }) => player);
          const idle = named
            .filter((line) => !isVacant(line))
            .map(({ player }) => player.trim())
            .filter((name) => name && !placed.includes(name));
          const empty = competition.rules.teamSize - placed.length;
          const whose =
            idle.length > 0 ? `: ${idle.join(' and ')} ${idle.length > 1 ? 'have' : 'has'} no score` : '';
          const isMeant =
            idle.length === 0 &&
            named.slice(0, competition.rules.teamSize).every(({ player }) => player.trim());
          return empty > 0 && !isMeant
            ? `${team} have ${counted(empty, 'empty place')} in game ${number}${whose}.`
            : [];
        });
  return forEachSide((side) => {
    const team = fixture[SIDE_NAMES[side]];
    return team ? gapsOf(team.name, typed[side], sides[side]) : [];
  })
    .flat()
    .map((message) => ({ code: 'vacancies', message, goAhead: 'Record them as vacancies' }));
}
