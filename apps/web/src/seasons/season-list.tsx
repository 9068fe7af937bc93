import { send } from '../api/commands';
import type { Schemas } from '../api/types';
import { isAdmin, mayView, today } from '../session/caller';
import { Field, Select } from '../widgets/field';
import type { Entered } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { Loaded } from '../widgets/loaded';
import { ReasonField } from '../widgets/reason-field';
import { capitalised, day } from '../widgets/wording';
import { PlayLeft } from './play-left';
import { useSeasons } from './season-select';

type Season = Schemas['SeasonView'];

export function SeasonList() {
  return (
    <Loaded asked={useSeasons()}>
      {({ items }) =>
        items.length === 0 ? (
          <p class="card empty">The club has defined no season, so its awards go by the calendar year.</p>
        ) : (
          <ul class="seasons">
            {items.map((season) => (
              <SeasonCard key={season.id} season={season} />
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

function SeasonCard({ season }: { season: Season }) {
  const { id, name, from, to, sport, status, checkpoint } = season;
  return (
    <li class="card stack" aria-label={name}>
      <div>
        <h2>
          {name} <span class={status === 'open' ? 'badge good' : 'badge'}>{status}</span>
        </h2>
        <p class="hint">
          {day(from)} to {day(to)} · {capitalised(sport ?? 'both sports')}
        </p>
      </div>
      <p class="season-links">
        <a href={`/awards?season=${id}`}>Awards and reports</a>{' '}
        <a href={`/competitions?season=${id}`}>Competitions</a>{' '}
        {mayView() && <a href={`/audit?stream=${id}`}>Log</a>}
      </p>
      {mayView() && checkpoint && (
        <details>
          <summary>Checkpoint at the close</summary>
          <code>
            {checkpoint.position}:{checkpoint.hash}
          </code>
        </details>
      )}
      {isAdmin() && (
        <div class="row unprinted">
          {status === 'open' ? <OpenSeasonButtons season={season} /> : <ReopenButton season={season} />}
        </div>
      )}
    </li>
  );
}

export function DefineSeasonButton({ season }: { season?: Season }) {
  const taken = useSeasons().answer?.items ?? [];
  function define(entered: Entered) {
    const name = entered.text('name');
    // The same name again would change that season, which nobody means by a new one.
    if (!season && taken.some((other) => other.name.toLowerCase() === name.toLowerCase()))
      throw new Error(`There is already a season named ${name}.`);
    return send('DefineSeason', {
      seasonId: season?.id,
      expectedVersion: season?.version,
      name,
      from: entered.text('from'),
      to: entered.text('to'),
      sport: entered.given('sport') as Schemas['DefineSeason']['sport'],
    });
  }
  return (
    <FormButton
      label={season ? 'Change…' : 'New season…'}
      title={season ? `Change ${season.name}` : 'New season'}
      action="Save the season"
      onSubmit={define}
    >
      <Field label="Name" name="name" required maxLength={100} defaultValue={season?.name} />
      <div class="fields">
        <Field label="First day" name="from" type="date" required defaultValue={season?.from} />
        <Field label="Last day" name="to" type="date" required defaultValue={season?.to} />
      </div>
      <Select label="Sport" name="sport" initial={season?.sport ?? ''}>
        <option value="">Both</option>
        <option value="snooker">Snooker</option>
        <option value="bowling">Bowling</option>
      </Select>
    </FormButton>
  );
}

const OpenSeasonButtons = ({ season }: { season: Season }) => (
  <>
    <DefineSeasonButton season={season} />
    <FormButton
      label="Close…"
      title={`Close ${season.name}`}
      action="Close the season"
      refusals={{ 'play-in-progress': () => <PlayLeft season={season} /> }}
      onSubmit={() => send('CloseSeason', { season: season.id, expectedVersion: season.version })}
    >
      <p>
        This records <a href={`/awards?season=${season.id}`}>its awards as they stand</a>. No{' '}
        {season.sport ?? 'play'} from {day(season.from)} to {day(season.to)} can then be added or changed,
        unless it is reopened.
      </p>
      {season.to >= today() && (
        <p class="notice">Its last day has not passed, so nobody could score until it has.</p>
      )}
    </FormButton>
  </>
);

const ReopenButton = ({ season }: { season: Season }) => (
  <FormButton
    label="Reopen…"
    title={`Reopen ${season.name}`}
    action="Reopen the season"
    onSubmit={(entered) => send('ReopenSeason', { season: season.id, reason: entered.text('reason') })}
  >
    <p>Its play can then be changed, and it leaves the roll of honour until it is closed again.</p>
    <ReasonField />
  </FormButton>
);
