import { Card } from '../widgets/card';
import { FilterSelect, useGiven } from '../widgets/filters';
import { day } from '../widgets/wording';
import type { Drawn } from './competition';
import { RoundCard } from './fixture-list';
import { hasScore, latestRound, roundsOf } from './rounds';
import { PlayerFigures } from './tables/player-figures';
import { Standings } from './tables/standings';

/** For the noticeboard: a round's results, the tables after it, and who meets next. */
export function WeeklySheet({ competition, fixtures }: Drawn) {
  const rounds = roundsOf(fixtures);
  const { round: wanted } = useGiven('round');
  const chosen = rounds.find(({ round }) => String(round) === wanted);
  const round = chosen ?? latestRound(rounds);
  const next = rounds[round ? rounds.indexOf(round) + 1 : 0];
  // One fixture that was put off must not bring later weeks into an old sheet.
  const to = (chosen && lastDayOf(chosen.fixtures, next?.date)) ?? undefined;
  return (
    <>
      <div class="menus unprinted">
        <FilterSelect label="After" name="round">
          <option value="">The latest results</option>
          {rounds
            .filter((each) => each.round !== null && each.fixtures.some(hasScore))
            .map(({ round, name }) => (
              <option key={name} value={String(round)}>
                {name}
              </option>
            ))}
        </FilterSelect>
        <button class="button primary" onClick={() => print()}>
          Print
        </button>
      </div>
      <div class="columns even weekly-rounds">
        {round && <RoundCard round={round} title={`Results: ${round.name}`} />}
        {next && <RoundCard round={next} title={`Next: ${next.name}`} />}
      </div>
      {competition.format === 'league' && (
        <Card title={to ? `Standings on ${day(to)}` : 'Standings'}>
          <Standings competition={competition} to={to} />
        </Card>
      )}
      <Card title="Players">
        <PlayerFigures competition={competition} to={to} />
      </Card>
    </>
  );
}

const lastDayOf = (fixtures: Drawn['fixtures'], before?: string | null) => {
  const dates = fixtures.flatMap(({ date }) => date ?? []).sort();
  return dates.findLast((date) => !before || date < before) ?? dates.at(-1);
};
