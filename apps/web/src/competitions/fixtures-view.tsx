import { send } from '../api/commands';
import { isEmbedded } from '../shell/embedding';
import { Field, Select } from '../widgets/field';
import { FilterSelect, useGiven } from '../widgets/filters';
import { FormButton } from '../widgets/form-button';
import { ReasonField } from '../widgets/reason-field';
import { CalendarButton } from './calendar-button';
import { type Competition, type Drawn, mayRun } from './competition';
import { FixtureList, RoundCard } from './fixture-list';
import { hasScore, isToPlay, roundsOf } from './rounds';
import { DrawButton } from './setup/draw';
import { TableDownloads } from './tables/table-downloads';

const EntrantOptions = ({ entrants }: Competition) => (
  <>
    {entrants.map(({ id, name }) => (
      <option key={id} value={id}>
        {name}
      </option>
    ))}
  </>
);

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
            {mayRun(competition) && competition.format === 'league' && <AddFixture {...competition} />}
            {mayRun(competition) && fixtures.length === 0 && competition.entrants.length > 1 && (
              <DrawButton competition={competition} />
            )}
            {mayRun(competition) && fixtures.length > 0 && !fixtures.some(hasScore) && (
              <UndoDraw {...competition} />
            )}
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

/** A draw needs an empty list, so this is also the way to one after a fixture was added by hand. */
const UndoDraw = ({ id }: Competition) => (
  <FormButton
    label="Draw afresh…"
    title="Take the fixtures back"
    action="Take them back"
    danger
    onSubmit={(entered) => send('UndoDraw', { competitionId: id, reason: entered.text('reason') })}
  >
    <p>Every fixture goes, those added by hand too. The draw can then be made.</p>
    <ReasonField />
  </FormButton>
);

function AddFixture(competition: Competition) {
  return (
    <FormButton
      label="Add a fixture…"
      title="Add a fixture"
      action="Add the fixture"
      onSubmit={(entered) =>
        send('AddFixture', {
          competitionId: competition.id,
          home: entered.text('home'),
          away: entered.given('away') ?? null,
          date: entered.given('date'),
          round: entered.number('round'),
        })
      }
    >
      <div class="fields">
        <Select label="Home" name="home" required>
          <EntrantOptions {...competition} />
        </Select>
        <Select label="Away" name="away" initial={competition.entrants[1]?.id}>
          <EntrantOptions {...competition} />
          <option value="">Nobody: a bye</option>
        </Select>
      </div>
      <div class="fields">
        <Field label="Date" name="date" type="date" />
        <Field label="Round" name="round" type="number" min={1} />
      </div>
    </FormButton>
  );
}
