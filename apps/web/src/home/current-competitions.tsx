import { get } from '../api/queries';
import { CompetitionCards } from '../competitions/competition-cards';
import { FixturesByCompetition } from '../competitions/fixtures-by-competition';
import { isBye } from '../competitions/rounds';
import { useAnswer } from '../live/use-answer';
import { today } from '../session/caller';

const MOST_ASKED = 24;
const MOST_SHOWN = 6;

async function getCurrent(date: string) {
  const { items } = await get('/v1/competitions', { query: { status: 'open', limit: MOST_ASKED } });
  return Promise.all(
    items.map(async (competition) => {
      const { items } = await get('/v1/competitions/{id}/fixtures', {
        path: { id: competition.id },
        query: { date },
      });
      return { competition, fixtures: items.filter((fixture) => !(isBye(fixture) && fixture.matches)) };
    }),
  );
}

interface Props {
  current: Awaited<ReturnType<typeof getCurrent>>;
}

/** The open competitions, each with its fixtures of today. */
export const useCurrent = () =>
  useAnswer(['current competitions', today()], () => getCurrent(today()), ['result']);

export function TodaysFixtures({ current }: Props) {
  const playing = current.filter(({ fixtures }) => fixtures.length > 0);
  return playing.length > 0 ? (
    <section class="stack" aria-label="Today's fixtures">
      <h2>Today's fixtures</h2>
      <FixturesByCompetition lists={playing} date={today()} />
    </section>
  ) : null;
}

export const CurrentCompetitions = ({ current }: Props) =>
  current.length > 0 ? (
    <section class="stack">
      <div class="card-head">
        <h2>Competitions</h2>
        <a href="/competitions">All competitions</a>
      </div>
      <CompetitionCards competitions={current.slice(0, MOST_SHOWN).map(({ competition }) => competition)} />
    </section>
  ) : null;
