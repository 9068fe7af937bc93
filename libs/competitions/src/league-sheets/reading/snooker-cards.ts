import { placeOf } from '@scorebook/refusal';
import { type MatchOnRows, matchesOnCards } from '@scorebook/snooker';
import { type BodyRow, badLine } from '@scorebook/tables';
import type { SnookerRules } from '../../domain/rules';
import { type Pair, SIDE_NAMES, forEachSide, sumOfPairs } from '../../domain/sides';
import { type Cells, wholeNumberIn } from './cells';
import { HAS_WALKOVER, IS_WALKOVER, entryOf, keyOf, pointsIn, saysCancelled, statedIn } from './fixtures';
import type { Entry, Stated, Team } from './league-sheet';

/** Among the names, Wo is a surname. */
const isForfeit = (cell: string) => cell.length > 2 && IS_WALKOVER.test(cell);

export async function readSnookerCards(
  cells: Cells,
  rules: SnookerRules,
  scores?: 'frames' | 'points',
): Promise<void> {
  const { sheet, whole } = cells;
  const entries = new Map<string, Entry>();
  const byDay = new Map<string, Entry>();
  const played = new Map<BodyRow, { entry: Entry; playedOn?: string }>();
  let above: Entry | undefined;

  await sheet.read(sheet.rows, (row) => {
    const occasion = cells.occasionOf(row);
    const written = forEachSide((side) => row.label(`player${side + 1}`));
    const players = forEachSide((side) =>
      isForfeit(written[side]) || /^bye$/i.test(written[side])
        ? []
        : [`player${side + 1}`, `partner${side + 1}`].flatMap((role) => cells.playerIn(row, role) ?? []),
    );
    const hasTeams = row.layout.has('homeTeam');
    const forfeits = SIDE_NAMES.filter((_, side) => isForfeit(written[side] ?? ''));
    const winner = !hasTeams && forfeits.length === 1 && teamOf(row, players.flat(), cells);
    if (winner) {
      whole.walkovers.push({ ...occasion, team: winner });
      return;
    }
    if (forfeits.length === 2 || (forfeits.length === 1 && !hasTeams)) {
      sheet.skip(row, 'walkover-skipped', 'is a walkover that does not say between whom, so it was skipped');
      if (!hasTeams) return;
    }
    const isMatch = hasTeams
      ? players.flat().length > 0
      : players.every(({ length }) => length > 0) &&
        !saysCancelled(row) &&
        !row.cells.some((cell) => !written.includes(cell) && HAS_WALKOVER.test(cell));
    const sides = hasTeams ? teamsIn(row, cells) : forEachSide((side) => teamOf(row, players[side], cells));
    const isContinued =
      hasTeams && sides.every((team) => team === undefined) && (isMatch || forfeits.length > 0);
    if (isContinued && (!above || (occasion.round ?? occasion.date) !== (above.round ?? above.date)))
      throw badLine('the teams are missing, and the row above is not of that round or day.');
    const stated = isMatch || forfeits.length > 0 ? {} : statedIn(row, cells, rules);
    const own = isContinued
      ? above
      : entryOf(
          occasion,
          forEachSide((side) => sides[side] ?? null),
          stated,
        );
    if (!own) return;

    // A row may lack the round that the others of its fixture have.
    const ofDay = own.date ? byDay.get(keyOf({ ...own, round: undefined })) : undefined;
    const lacksRound = own.round === undefined || ofDay?.round === undefined;
    const entry = (above = entries.get(keyOf(own)) ?? (lacksRound ? ofDay : undefined) ?? own);
    entry.round ??= own.round;
    entries.set(keyOf(own), entry);
    byDay.set(keyOf({ ...own, round: undefined }), entry);
    if (entry !== own && !isContinued) state(entry, own, row, cells);
    entry.rows.push(placeOf(row));
    entry.date ??= occasion.date;
    entry.matches ??= [];
    const [forfeitedBy, another] = forfeits;
    if (forfeitedBy && !another) {
      // Where each frame has a row, a forfeited match has several.
      const last = entry.matches.at(-1);
      const goesOn =
        rules.bestOf > 1 &&
        row.layout.has('score1') &&
        last?.forfeitedBy === forfeitedBy &&
        isAsAbove(row, sheet.rows);
      if (!goesOn) entry.matches.push({ ...placeOf(row), playedOn: occasion.date, forfeitedBy });
    } else if (isMatch && !forfeitedBy) played.set(row, { entry, playedOn: occasion.date });
  });

  const meetings = new Map(
    [...played].map(([row, { entry, playedOn = '' }]) => [row, keyOf(entry) + playedOn]),
  );
  const matches = await matchesOnCards(sheet, meetings, { scores, areSingleFrames: rules.bestOf === 1 });
  await sheet.read(matches, ({ rows, beside, ...match }) => {
    const [row] = rows as [BodyRow];
    const { entry, playedOn } = played.get(row) as { entry: Entry; playedOn?: string };
    entry.matches?.push({ ...match, playedOn, handicaps: startsIn(row) });
    for (const score of beside) state(entry, { score }, row, cells);
    notePoints(entry, rows);
  });
  for (const entry of new Set(entries.values())) whole.cards.push(...apart(entry, rules));
}

const teamsIn = (row: BodyRow, cells: Cells) =>
  forEachSide((side) => cells.teamIn(row, side === 0 ? 'homeTeam' : 'awayTeam'));

const teamOf = (row: BodyRow, players: string[], cells: Cells): Team | null =>
  players.length > 0 ? cells.team(row, players.join(' & '), players) : null;

function isAsAbove(row: BodyRow, rows: readonly BodyRow[]): boolean {
  const above = rows[rows.indexOf(row) - 1];
  const players = (each?: BodyRow) => [each?.cell('player1'), each?.cell('player2')];
  const isFrame = Math.max(Number(row.cell('score1')), Number(row.cell('score2'))) <= 1;
  return isFrame && players(row).every(Boolean) && players(row).join() === players(above).join();
}

function state(entry: Entry, { score, points, award }: Stated, row: BodyRow, { sheet }: Cells): void {
  if (!score) return;
  if (!entry.score) Object.assign(entry, { score, points: points ?? entry.points, award });
  else if (entry.score.join() !== score.join())
    sheet.warn(
      row,
      'columns-disagree',
      `the score ${score.join('-')} is neither this match's nor the ${entry.score.join('-')} that another row gives its fixture.`,
    );
}

function notePoints(entry: Entry, rows: MatchOnRows['rows']): void {
  for (const points of rows.map(pointsIn)) {
    if (!points) continue;
    entry.points ??= points;
    entry.pointsInAll = sumOfPairs([entry.pointsInAll ?? [0, 0], points]);
  }
}

function startsIn(row: BodyRow): Pair<number> | undefined {
  const starts = forEachSide((side) => wholeNumberIn(row, `start${side + 1}`, -500, 500));
  return starts.some((start) => start !== undefined) ? forEachSide((side) => starts[side] ?? 0) : undefined;
}

/** Where a fixture is one match, two entrants with more have met again. */
function apart(entry: Entry, rules: SnookerRules): Entry[] {
  const matches =
    entry.matches?.sort((one, other) => (one.sheet === other.sheet ? one.line - other.line : 0)) ?? [];
  if (
    rules.matches > 1 ||
    matches.length < 2 ||
    new Set(matches.map(({ players }) => players?.join())).size > 1
  )
    return [entry];
  return matches.map((match, index) => ({
    ...entry,
    ...placeOf(match),
    date: match.playedOn,
    matches: [match],
    isRepeat: index > 0,
  }));
}
