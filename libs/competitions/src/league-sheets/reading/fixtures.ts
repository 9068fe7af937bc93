import { foldName } from '@scorebook/players';
import { LIMITS, advising, placeOf, say } from '@scorebook/refusal';
import { WALKOVER, isNotPlayed, notAScore } from '@scorebook/snooker';
import { type BodyRow, badLine, excerpt } from '@scorebook/tables';
import { looksLikePoints } from '../../domain/fixture/team-score';
import { type Rules, isSnooker } from '../../domain/rules';
import { type Pair, forEachSide } from '../../domain/sides';
import { type Cells, checkNoOverflow, numberIn, plainIn, wholeNumberIn } from './cells';
import { type Entry, type Occasion, type Stated, type Team, turned } from './league-sheet';

export const IS_WALKOVER = new RegExp(String.raw`^\(?(?:${WALKOVER}|wo)[).]?$`, 'i');
export const HAS_WALKOVER = new RegExp(String.raw`\(?(?<![a-z])(?:${WALKOVER}|wo)(?![a-z])\)?`, 'i');
/** In place of a score, as an export writes them. */
export const [CANCELLED, TO_NEITHER] = ['cancelled', 'double w/o'];
const IS_TO_NEITHER = new RegExp(String.raw`^double[ -]?(?:${WALKOVER}|wo)$`, 'i');

export async function readFixtures(cells: Cells, rules: Rules): Promise<void> {
  const { sheet, whole } = cells;
  const seen = new Set<string>();
  await sheet.read(sheet.rows, (row) => {
    checkNoOverflow(row);
    const occasion = cells.occasionOf(row);
    const sides = forEachSide((side) => cells.teamIn(row, side === 0 ? 'homeTeam' : 'awayTeam') ?? null);
    const stated = statedIn(row, cells, rules);
    const entry = entryOf(occasion, sides, stated);
    if (cells.isKnockout)
      whole.ties.push({
        ...occasion,
        teams: sides,
        bestOf: wholeNumberIn(row, 'bestOf', 1, LIMITS.framesInMatch),
        isCancelled: stated.isCancelled,
      });
    if (!entry) {
      if (!cells.isKnockout) sheet.skip(row, 'fixture-skipped', 'names no team, so it was skipped');
      return;
    }
    const key = keyOf(entry);
    whole.fixtures.push({ ...entry, isRepeat: seen.has(key) });
    seen.add(key);
  });
}

/** The same for rows of one fixture. One that was cancelled may have been arranged again. */
export const keyOf = ({ teams, round, date, isCancelled }: Entry): string =>
  [...teams.map((team) => foldName(team?.name ?? '')), round ?? date, isCancelled].join('\n');

/** The side that has a bye is at home. Nothing without any side. */
export function entryOf(
  occasion: Occasion,
  [home, away]: Pair<Team | null>,
  stated: Stated = {},
): Entry | undefined {
  const rows = [placeOf(occasion)];
  if (home && home === away) throw badLine(`${home.name} is on both sides.`);
  if (home) return { ...occasion, ...stated, rows, teams: [home, away] };
  const { score, points } = stated;
  if (away)
    return {
      ...occasion,
      ...stated,
      rows,
      teams: [away, null],
      score: score && turned(score),
      points: points && turned(points),
    };
  if (score) throw badLine('there is a score, but no team.');
  return undefined;
}

export function pointsIn(row: BodyRow): Pair<number> | undefined {
  const [home, away] = forEachSide((side) => numberIn(row, `points${side + 1}`, -100_000, 100_000));
  if (home === undefined && away === undefined) return undefined;
  if (![home, away].every((points = 0) => Number.isInteger(points * 4)))
    throw badLine('points are whole numbers, halves or, where a tie has split a half, quarters.');
  return [home ?? 0, away ?? 0];
}

const scoreCellsIn = (row: BodyRow): string[] =>
  ['count', 'frames', 'score1', 'score2'].map((role) => plainIn(row, role));

export const saysCancelled = (row: BodyRow): boolean =>
  scoreCellsIn(row).some((cell) => /^cancell?ed$/i.test(cell));

/** A fixture's own score and points. */
export function statedIn(row: BodyRow, { sheet }: Cells, rules: Rules): Stated {
  const written = scoreCellsIn(row);
  const [isCancelled, isToNeither] = [saysCancelled(row), written.some((cell) => IS_TO_NEITHER.test(cell))];
  if ((isCancelled || isToNeither) && written.some((cell) => /[1-9]/.test(cell)))
    throw badLine(
      `it is ${isCancelled ? CANCELLED : 'a double walkover'}, and also has a score. Remove one of the two.`,
    );
  if (isCancelled) return { isCancelled };
  if (isToNeither) return { score: [0, 0], points: pointsIn(row), award: 'neither' };
  const isAward =
    written.some((cell) => HAS_WALKOVER.test(cell)) ||
    row.cells.some((cell) => cell.length > 2 && IS_WALKOVER.test(cell));
  const [count = '', frames = '', ...apart] = written.map((cell) => cell.replace(HAS_WALKOVER, '').trim());
  const inTwo = apart.every(isNotPlayed)
    ? ''
    : apart.map((cell) => cell.replace(/[.,]0{1,2}$/, '') || (isAward ? '0' : '')).join('-');
  const [score, other] = [count, frames, inTwo]
    .filter((text) => !isNotPlayed(text))
    .map((text) => pairIn(text, rules));
  if (score && other && score.join() !== other.join())
    throw badLine(`the score is given as both ${score.join('-')} and ${other.join('-')}.`);
  const points = pointsIn(row);
  if (score?.some(Boolean)) {
    if (looksLikePoints(score, rules))
      sheet.warn(
        row,
        'unlikely-result',
        `${score.join('-')} looks like a frame's points, not a fixture's score. If the row is a match, name its players.`,
      );
    return { score, points, award: isAward ? 'walkover' : undefined };
  }
  if (isAward)
    sheet.skip(
      row,
      'walkover-skipped',
      'is a walkover without a score, so its fixture has no result. Award it',
    );
  if (isAward || !points?.some(Boolean)) return {};
  if (!score && isSnooker(rules)) throw badLine('there are points, but no score.');
  return { score: [0, 0], points };
}

function pairIn(text: string, rules: Rules): Pair<number> {
  const [, home, away] =
    /^(\d{1,5}) ?[-‐-―−:] ?(\d{1,5})$/.exec(text.replace(/(?<=\d)[,.](?=\d{3}(?!\d))/g, '')) ?? [];
  if (home !== undefined) return [Number(home), Number(away)];
  const [plays, shape] = isSnooker(rules)
    ? ['matches', 'snooker-cards']
    : ["two bowlers' games", 'bowling-cards'];
  if (/\d ?[;,(] ?\d+.*\d/.test(text))
    throw badLine(
      say`${excerpt(text)} is not a fixture's score. If the rows are ${plays}, ${advising('shape', `give the shape ${shape} (--shape on the command line)`, 'say that they are cards')}.`,
    );
  throw badLine(notAScore(text).replace('for each player', 'for each side'));
}
