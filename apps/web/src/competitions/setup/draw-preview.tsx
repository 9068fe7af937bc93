import { post } from '../../api/post';
import type { Schemas } from '../../api/types';
import { useAnswer, useSteady } from '../../live/use-answer';
import { Loaded } from '../../widgets/loaded';
import { counted, day } from '../../widgets/wording';
import type { Competition, Fixture } from '../competition';
import { FixtureList } from '../fixture-list';
import { isBye, roundsOf } from '../rounds';

/** A dry run's lots are not those of the draw, so only the seeds are named. */
function withoutLots({ entrants }: Competition, fixtures: Fixture[]): Fixture[] {
  const seeds = entrants.filter(({ seed }) => seed !== null).map(({ id }) => id);
  const shown = (side: Fixture['home']) =>
    !side || seeds.includes(side.id) ? side : { ...side, name: 'By lot' };
  return fixtures.map((fixture) => ({ ...fixture, home: shown(fixture.home), away: shown(fixture.away) }));
}

export function Preview({
  competition,
  draw,
  onSkip,
}: {
  competition: Competition;
  draw: Schemas['DrawFixtures'];
  onSkip: (date: string) => void;
}) {
  const asked = useSteady(
    useAnswer(['draw', draw], () => post('DrawFixtures', { ...draw, dryRun: true }), [competition.id]),
  );
  const hasLots = competition.format === 'knockout' && !draw.places;
  return (
    <Loaded asked={asked}>
      {({ fixtures = [] }) => (
        <Rounds fixtures={hasLots ? withoutLots(competition, fixtures) : fixtures} onSkip={onSkip} />
      )}
    </Loaded>
  );
}

function Rounds({ fixtures, onSkip }: { fixtures: Fixture[]; onSkip: (date: string) => void }) {
  const rounds = roundsOf(fixtures);
  const last = rounds.at(-1)?.date;
  return (
    <section class="stack" aria-label="Preview">
      <p class="notice" role="status">
        Preview: {counted(fixtures.filter((fixture) => !isBye(fixture)).length, 'fixture')} in{' '}
        {counted(rounds.length, 'round')}, {last ? `ending on ${day(last)}` : 'without dates'}.
      </p>
      {rounds.map(({ name, date, fixtures }) => (
        <div key={name} class="round">
          <div class="card-head">
            <h3>{[name, date && day(date)].filter(Boolean).join(' · ')}</h3>
            {date && (
              <button class="button small" aria-label={`Skip ${day(date)}`} onClick={() => onSkip(date)}>
                Skip
              </button>
            )}
          </div>
          <FixtureList fixtures={fixtures} date={date} isPreview />
        </div>
      ))}
    </section>
  );
}
