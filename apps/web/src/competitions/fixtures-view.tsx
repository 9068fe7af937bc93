import { isEmbedded } from '../shell/embedding';
import { lazyPart } from '../shell/lazy-page';
import { FilterSelect, useGiven } from '../widgets/filters';
import { CalendarButton } from './calendar-button';
import { type Drawn, mayRun } from './competition';
import { EntrantOptions } from './entrant-options';
import { FixtureList, RoundCard } from './fixture-list';
import { hasScore, isToPlay, roundsOf } from './rounds';
import { TableDownloads } from './tables/table-downloads';

const Scheduling = lazyPart(async () => (await import('./setup/scheduling')).Scheduling);

export function FixturesView({ competition, fixtures }: Drawn) {
  const { entrant, show } = useGiven('entrant', 'show');
  const isWanted = show === 'results' ? hasScore : show === 'to-play' ? isToPlay : () => true;
  const rounds = roundsOf(fixtures)
    .map((round) => ({
      ...round,
      fixtures: round.fixtures.filter(
        (fixture) =>
          isWanted(fixture) && (!entrant || [fixture.home?.id, fixture.away?.id].includes(entrant)),
      ),
    }))
    .filter((round) => round.fixtures.length > 0);
  if (show === 'results') rounds.reverse();
  return (
    <>
      {!isEmbedded && (
        <div class="menus unprinted">
          <FilterSelect label="Entrant" name="entrant">
            <option value="">Everyone</option>
            <EntrantOptions {...competition} />
          </FilterSelect>
          <FilterSelect label="Show" name="show">
            <option value="">All fixtures</option>
            <option value="results">Results, latest first</option>
            <option value="to-play">Still to play</option>
          </FilterSelect>
          <div class="row">
            <CalendarButton competition={competition} entrant={entrant} />
            {mayRun(competition) && <Scheduling competition={competition} fixtures={fixtures} />}
          </div>
        </div>
      )}
      {rounds.length === 0 ? (
        <p class="card empty">There are no {fixtures.length > 0 && 'such '}fixtures.</p>
      ) : entrant ? (
        <div class="card">
          <FixtureList fixtures={rounds.flatMap((round) => round.fixtures)} />
        </div>
      ) : (
        <div class="rounds">
          {rounds.map((round) => (
            <RoundCard key={round.name} {...round} title={round.name} />
          ))}
        </div>
      )}
      {fixtures.length > 0 && <TableDownloads competition={competition} table="fixtures" />}
    </>
  );
}
