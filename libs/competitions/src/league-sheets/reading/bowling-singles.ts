// Cards on which a row has two single bowlers, and their games as pairs like `180-170; 155-190`.
import { advising, placeOf, say } from '@scorebook/refusal';
import { type BodyRow, badLine, excerpt } from '@scorebook/tables';
import type { BowlingRules } from '../../domain/rules';
import { type Pair, forEachSide, otherSide, sum } from '../../domain/sides';
import { BLIND, type Game, addGames } from './bowling-cards';
import { type Cells, checkNoOverflow, isBlank, plainIn, wholeNumberIn } from './cells';
import { HAS_WALKOVER, entryOf, keyOf, pointsIn, statedIn } from './fixtures';
import type { Outing, Team } from './league-sheet';

/** A game, home first. In a bye the other side is empty. */
interface Written {
  number?: number;
  scores: Pair<string>;
}

const PERFECT_GAME = 300;
const SCORE = String.raw`(?:\d{1,3}(?!\d)|blind|absent|[ab]\d{1,3})`;
const PAIR = new RegExp(String.raw`(${SCORE})(?: ?[-‐-―−:] ?(${SCORE}))?`, 'gi');

export async function readBowlingSingles(cells: Cells, rules: BowlingRules): Promise<void> {
  const { sheet, whole } = cells;
  const meetings = new Map<string, { outing: Outing; isNumbered: boolean }>();
  const seen = new Set<string>();
  await sheet.read(sheet.rows, (row) => {
    checkNoOverflow(row);
    const occasion = cells.occasionOf(row);
    const sides = forEachSide((side) => bowlerIn(row, `player${side + 1}`, cells));
    const [numbered, inScore] = [numberedIn(row, sides), gamesIn(scoreIn(row), sides)];
    const games = numbered.length > 0 ? numbered : (inScore ?? []);
    const isPlayed =
      games.length > 0 && !row.cells.some((cell) => cell.length > 2 && HAS_WALKOVER.test(cell));
    const entry = entryOf(occasion, sides, isPlayed ? {} : statedIn(row, cells, rules));
    if (!entry) {
      sheet.skip(row, 'fixture-skipped', 'names no bowler, so it was skipped');
      return;
    }
    if (!isPlayed) {
      if (numbered.length > 0) throw badLine('it is a walkover, and also has games. Remove one of the two.');
      whole.fixtures.push({ ...entry, isRepeat: seen.has(keyOf(entry)) });
      seen.add(keyOf(entry));
      return;
    }
    const [points, totals] = [
      pointsIn(row),
      numbered.length > 0 ? statedIn(row, cells, rules).score : undefined,
    ];
    const first = wholeNumberIn(row, 'number', 1, rules.games);
    for (const side of [0, 1] as const) {
      const [team, opponent] = [sides[side], sides[otherSide(side)]];
      if (!team) continue;
      const key = [team.name, opponent?.name, occasion.round, occasion.date].join('\n');
      const outing = meetings.get(key)?.outing ?? { ...occasion, team, opponent, lines: [], rows: [] };
      meetings.set(key, { outing, isNumbered: numbered.length > 0 || first !== undefined });
      const own = games.map(({ number, scores }, index) => ({
        number: number ?? (first && first + index),
        ...gameOf(row, team.name, scores[side]),
      }));
      outing.rows.push(placeOf(row));
      addGames(outing, row, team.name, own, 0);
      if (points) outing.lines[0]?.points.push(points[side]);
      const pins = own.flatMap(({ score }) => (typeof score === 'number' ? score : []));
      if (totals?.[side] && pins.length === own.length)
        outing.lines[0]?.series.push({
          ...placeOf(row),
          given: totals[side],
          own: sum(pins),
          soFar: sum(pins),
          games: pins.length,
        });
      sheet.count(own.length);
    }
  });
  const doubted = new Set<string>();
  for (const { outing, isNumbered } of meetings.values()) {
    whole.outings.push(outing);
    const place = `${outing.sheet ?? ''} ${outing.line}`;
    if (isNumbered || rules.games === 1 || outing.lines[0]?.scores.length !== 1 || doubted.has(place))
      continue;
    doubted.add(place);
    sheet.warn(
      outing,
      'unlikely-result',
      say`it has one game, and a fixture has ${rules.games}. List every game or, if the score is their total, ${advising('shape', 'give the shape fixtures (--shape on the command line)', 'say that the rows are fixtures')}.`,
    );
  }
}

function bowlerIn(row: BodyRow, role: string, cells: Cells): Team | null {
  const name = /^\W*bye\W*$/i.test(row.label(role)) ? undefined : cells.playerIn(row, role);
  return name === undefined ? null : cells.team(row, name, [name]);
}

/** The score, whether it has one column or two. */
function scoreIn(row: BodyRow): string {
  const [count, apart] = [
    plainIn(row, 'count'),
    ['score1', 'score2'].map((role) => plainIn(row, role).replace(/[.,]0{1,2}$/, '')),
  ];
  const inTwo = apart.filter((cell) => !isBlank(cell)).join('-');
  if (count && inTwo && count.match(/\d+/g)?.join() !== inTwo.match(/\d+/g)?.join())
    throw badLine(`the score is given as both ${excerpt(count)} and ${excerpt(inTwo)}.`);
  return count || inTwo;
}

function numberedIn(row: BodyRow, sides: Pair<Team | null>): Written[] {
  return row.layout.numbered('game').flatMap(({ number, column }) => {
    const cell = plainIn(row, `game${number}`);
    const [game, another] = gamesIn(cell, sides) ?? [];
    if (game && !another) return { ...game, number };
    if (isBlank(cell) || /^0\W0$/.test(cell)) return [];
    throw badLine(
      `${excerpt(cell)} under ${row.layout.nameOf(column)} is not a game's two scores, like 180-170.`,
    );
  });
}

/** Nothing if the text is something else, such as a fixture's total. */
function gamesIn(text: string, [home, away]: Pair<Team | null>): Written[] | undefined {
  if (!/[1-9]/.test(text) || /[^\s;,/]/.test(text.replace(PAIR, '')) || /(?<!\d)\d,\d{3}/.test(text))
    return undefined;
  const games = [...text.matchAll(PAIR)].map(([, first = '', second]): Written => ({
    scores: second === undefined && !home ? ['', first] : [first, second ?? ''],
  }));
  const isBye = (side: number) => !(side === 0 ? home : away);
  if (games.some(({ scores }) => scores.some((score, side) => isBye(side) && Number(score) !== 0)))
    throw badLine(
      'there is a score for a side that has no name. In a bye, give only the one score of each game.',
    );
  const fits = (score: string, side: number) =>
    isBye(side) || (score !== '' && !(Number(score) > PERFECT_GAME));
  if (games.every(({ scores }) => scores.every(fits))) return games;
  if (games.length === 1) return undefined;
  throw badLine(
    `${excerpt(text)} is not a list of games, like 180-170; 155-190, with ${PERFECT_GAME} pins at most in each.`,
  );
}

function gameOf(row: BodyRow, name: string, written: string): Game {
  if (BLIND.test(written)) return { score: 'blind' };
  const total = Number(written);
  return { score: total, card: { ...placeOf(row), name, rolls: [], total } };
}
