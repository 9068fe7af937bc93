import { scratchPinsOf } from '@competitions/scoring/bowling';
import { sum } from '@competitions/sides';
import { hasMatchPoints } from '../../fixtures/bowling-lines';
import { Loaded } from '../../widgets/loaded';
import { type Column, SortableTable } from '../../widgets/sortable-table';
import { signed } from '../../widgets/wording';
import { type Drawn, type Fixture, pageOf } from '../competition';
import { BY_BOWLERS, earnedIn } from '../fixture-list';
import { hasResult } from '../rounds';
import { type Standing, useStandings } from './standings';

const highest = (values: number[]) => (values.length > 0 ? Math.max(...values) : null);

/** The best of a figure that each played fixture gives for the entrant's side. */
const highIn =
  (fixtures: Fixture[], figuresOf: (fixture: Fixture, side: 0 | 1) => number[]) => (row: Standing) =>
    highest(
      fixtures
        .filter(
          ({ status, home, away }) => status === 'played' && [home?.id, away?.id].includes(row.entrantId),
        )
        .flatMap((fixture) => figuresOf(fixture, fixture.home?.id === row.entrantId ? 0 : 1)),
    );

const earnedFor = (heading: string, what: string[], fixtures: Fixture[]): Column<Standing> => [
  heading,
  ({ entrantId }) =>
    sum(
      fixtures
        .filter((fixture) => hasResult(fixture) && !fixture.struck)
        .map(
          (fixture) => earnedIn(fixture, what)[[fixture.home?.id, fixture.away?.id].indexOf(entrantId)] ?? 0,
        ),
    ),
];

function columnsOf({ competition: { sport, rules }, fixtures }: Drawn): Column<Standing>[] {
  const totals: Column<Standing>[] = [
    ['For', (row) => row.for],
    ['Against', (row) => row.against],
  ];
  if (sport === 'snooker')
    return [
      ...totals,
      ['Difference', (row) => row.for - row.against, signed],
      ['Break', (row) => row.highestBreak ?? null],
      ...(rules.points.aggregate ? [earnedFor('Aggregate pts', ['aggregate'], fixtures)] : []),
    ];
  const withHandicap: Column<Standing>[] = [
    ['Scratch', (row) => row.scratchPins ?? null],
    ['Hcp game', highIn(fixtures, ({ games = [] }, side) => games.map(({ totals }) => totals[side] ?? 0))],
    ['Hcp series', highIn(fixtures, ({ score }, side) => [score[side] ?? 0])],
  ];
  return [
    ...totals,
    ['High', highIn(fixtures, ({ games = [] }, side) => games.map((game) => scratchPinsOf([game], side)))],
    ['Series', highIn(fixtures, ({ games = [] }, side) => [scratchPinsOf(games, side)])],
    ...(hasMatchPoints(rules) ? [earnedFor('Match pts', BY_BOWLERS, fixtures)] : []),
    ...(rules.handicap ? withHandicap : []),
  ];
}

export function TeamFigures(drawn: Drawn) {
  const { competition } = drawn;
  return (
    <Loaded asked={useStandings(competition.id)}>
      {({ items }) => (
        <SortableTable
          label="Entrants' figures"
          name="teams"
          who="Name"
          rows={items.map((row) => ({
            ...row,
            id: row.entrantId,
            href: pageOf(competition, { view: 'fixtures', entrant: row.entrantId }),
          }))}
          columns={columnsOf(drawn)}
          sortedBy="For"
        />
      )}
    </Loaded>
  );
}
