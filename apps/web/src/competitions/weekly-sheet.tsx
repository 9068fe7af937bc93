import { inPart } from '@competitions/scoring/table-rules';
import { Card } from '../widgets/card';
import { FilterSelect, useGiven } from '../widgets/filters';
import { day } from '../widgets/wording';
import { Checkpoint } from './checkpoint';
import type { Drawn } from './competition';
import { WeekCards } from './fixture-list';
import type { Round } from './rounds';
import { PlayerFigures } from './tables/player-figures';
import { Standings } from './tables/standings';
import { aroundWeek, hasCome, weeksOf } from './weeks';

const keyOf = ({ round, date }: Round) => String(round ?? date);

/** For the noticeboard: a week's results, the tables after it, and who is still to meet. */
export function WeeklySheet({ competition, fixtures }: Drawn) {
  const weeks = weeksOf(fixtures);
  const { round: wanted } = useGiven('round');
  const chosen = weeks.find((week) => keyOf(week) === wanted);
  const to = chosen?.fixtures
    .flatMap(({ date }) => date ?? [])
    .sort()
    .at(-1);
  const { rules } = competition;
  const begun = (rules.parts ?? []).filter((part) =>
    inPart(rules, fixtures, part).some((fixture) => hasCome(fixture) && (!to || (fixture.date ?? to) <= to)),
  );
  return (
    <>
      <div class="menus unprinted">
        <FilterSelect label="After" name="round">
          <option value="">The latest results</option>
          {weeks
            .filter((week) => week.fixtures.some(hasCome))
            .map((week) => (
              <option key={week.name} value={keyOf(week)}>
                {week.name}
              </option>
            ))}
        </FilterSelect>
        <button class="button primary" onClick={() => print()}>
          Print
        </button>
      </div>
      <div class="columns even weekly-rounds">
        <WeekCards heading="Results" {...aroundWeek(weeks, chosen)} />
      </div>
      {competition.format === 'league' && (
        <div class="stack weekly-tables">
          {begun.toReversed().map(({ name }) => (
            <Card key={name} title={name}>
              <Standings competition={competition} to={to} part={name} />
            </Card>
          ))}
          <Card title={`${begun.length > 0 ? 'Whole season' : 'Standings'}${to ? ` on ${day(to)}` : ''}`}>
            <Standings competition={competition} to={to} />
          </Card>
        </div>
      )}
      <Card title="Players">
        <PlayerFigures competition={competition} fixtures={fixtures} to={to} />
      </Card>
      <Checkpoint />
    </>
  );
}
