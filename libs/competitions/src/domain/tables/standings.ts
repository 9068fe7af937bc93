import type { Adjustment, Competition, Entrant, Standing } from '../competition/competition';
import { type FixtureSummary, datedUpTo, hasResult, inDateOrder } from '../scoring/scored';
import { type Part, type TieBreak, inPart } from '../scoring/table-rules';
import { type Side, type Verdict, otherSide, sum, verdictFor } from '../sides';

const FIXTURES_IN_FORM = 5;

export interface TableRow extends Standing {
  /** Its last results, oldest first. */
  form: Verdict[];
}

/** One side's share of a fixture that counts. */
interface Appearance {
  opponentId: string | null;
  verdict: Verdict;
  for: number;
  against: number;
  points: number;
  breaks: number[];
  scratchPins: number;
}

interface Line {
  row: TableRow;
  appearances: Appearance[];
}

/** Figures to compare in turn, higher first, given who else is still level. */
type Measure = (line: Line, level: ReadonlySet<string | null>) => number[];

const MEASURES: Record<TieBreak | 'points', Measure> = {
  points: ({ row }) => [row.points],
  won: ({ row }) => [row.won],
  drawn: ({ row }) => [row.drawn],
  for: ({ row }) => [row.for],
  difference: ({ row }) => [row.for - row.against],
  'scratch-pins': ({ row }) => [row.scratchPins],
  'highest-break': ({ appearances }) => appearances.flatMap(({ breaks }) => breaks).sort((a, b) => b - a),
  'head-to-head': ({ appearances }, level) => {
    const among = appearances.filter(({ opponentId }) => level.has(opponentId));
    return [sum(among.map(({ points }) => points)), sum(among.map((each) => each.for - each.against))];
  },
};

export const isStruck = ({ withdrawn }: Entrant): boolean => withdrawn === 'strike';

export const isStruckOut = ({ entrants }: Competition, between: readonly (string | null)[]): boolean =>
  entrants.some((entrant) => isStruck(entrant) && between.includes(entrant.entrantId));

/** Which fixtures count: by default, all of the season's. */
export interface Span {
  to?: string;
  part?: Part;
}

export const adjustmentsIn = ({ adjustments }: Competition, part?: Part): Adjustment[] =>
  adjustments.filter((each) => !part || each.part === part.name);

/** The table. Those who are level, and the struck, stay as they were entered: names are not known here. */
export function standingsOf(
  competition: Competition,
  fixtures: readonly FixtureSummary[],
  { to, part }: Span = {},
): TableRow[] {
  const { entrants, rules, closing } = competition;
  const counted = datedUpTo(inPart(rules, fixtures, part), to).filter(
    (fixture) => hasResult(fixture) && !fixture.struck,
  );
  const appearances = appearancesIn(inDateOrder(counted));
  const lineOf = ({ entrantId }: Entrant) =>
    tally(adjustmentsIn(competition, part), entrantId, appearances.get(entrantId) ?? []);

  let groups = [entrants.filter((entrant) => !isStruck(entrant)).map(lineOf)];
  for (const measure of ['points', ...rules.tieBreaks] as const)
    groups = groups.flatMap((level) => separate(level, MEASURES[measure]));
  groups.push(...entrants.filter(isStruck).map((entrant) => [lineOf(entrant)]));

  const table: TableRow[] = [];
  for (const level of groups) table.push(...level.map(({ row }) => ({ ...row, position: table.length + 1 })));
  if (!closing || to !== undefined || part) return table;
  return closing.table.map((row) => ({ ...row, form: formOf(appearances.get(row.entrantId) ?? []) }));
}

function appearancesIn(fixtures: FixtureSummary[]): Map<string | null, Appearance[]> {
  const byEntrant = new Map<string | null, Appearance[]>();
  for (const { entrantIds, outcome, score, points, breaks, scratchPins } of fixtures) {
    for (const side of [0, 1] satisfies Side[]) {
      let appearances = byEntrant.get(entrantIds[side]);
      if (!appearances) byEntrant.set(entrantIds[side], (appearances = []));
      appearances.push({
        opponentId: entrantIds[otherSide(side)],
        verdict: verdictFor(side, outcome ?? 'neither'),
        for: score[side],
        against: score[otherSide(side)],
        points: points[side],
        breaks: breaks[side],
        scratchPins: scratchPins[side],
      });
    }
  }
  return byEntrant;
}

function tally(adjustments: Adjustment[], entrantId: string, appearances: Appearance[]): Line {
  const adjustment = sum(
    adjustments.filter((each) => each.entrantId === entrantId).map(({ points }) => points),
  );
  const row: TableRow = {
    position: 0,
    entrantId,
    played: appearances.length,
    won: 0,
    drawn: 0,
    lost: 0,
    for: 0,
    against: 0,
    points: 0,
    adjustment,
    highestBreak: null,
    scratchPins: 0,
    form: formOf(appearances),
  };
  for (const each of appearances) {
    row[each.verdict]++;
    row.for += each.for;
    row.against += each.against;
    row.points += each.points;
    row.scratchPins += each.scratchPins;
    for (const points of each.breaks) row.highestBreak = Math.max(points, row.highestBreak ?? 0);
  }
  row.points += adjustment;
  return { row, appearances };
}

const formOf = (appearances: Appearance[]): Verdict[] =>
  appearances.slice(-FIXTURES_IN_FORM).map(({ verdict }) => verdict);

export const highestOf = (figures: readonly number[]): number | null =>
  figures.length === 0 ? null : figures.reduce((highest, figure) => Math.max(highest, figure));

/** Parts those who are level into groups, best first, that the measure leaves level. */
function separate(level: Line[], measure: Measure): Line[][] {
  if (level.length < 2) return [level];
  const ids = new Set(level.map(({ row }) => row.entrantId));
  const measured = level.map((line) => ({ line, figures: measure(line, ids) }));
  measured.sort((one, other) => compare(other.figures, one.figures));
  const groups: Line[][] = [];
  measured.forEach(({ line, figures }, index) => {
    const above = measured[index - 1];
    if (above && compare(above.figures, figures) === 0) groups.at(-1)?.push(line);
    else groups.push([line]);
  });
  return groups;
}

function compare(one: number[], other: number[]): number {
  for (let index = 0; index < Math.max(one.length, other.length); index++) {
    const gap = (one[index] ?? 0) - (other[index] ?? 0);
    if (gap !== 0) return gap;
  }
  return 0;
}

/** Whoever is first alone. */
export function leaderOf({ entrants }: Competition, table: readonly Standing[]): string | null {
  const [first, second] = table;
  const isAlone = first && second?.position !== first.position;
  const leader = entrants.find((each) => isAlone && each.entrantId === first.entrantId && !isStruck(each));
  return leader?.entrantId ?? null;
}
