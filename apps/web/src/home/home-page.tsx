import { Results } from '../lists/results';
import { useAnswer } from '../live/use-answer';
import { mayScore } from '../session/caller';
import { lazyPage } from '../shell/lazy-page';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { Loaded } from '../widgets/loaded';
import { counted, twoPlaces } from '../widgets/wording';
import { playInProgress, recentResults, thisYear } from './club-news';
import { CurrentCompetitions, TodaysFixtures, useCurrent } from './current-competitions';
import { Leaders } from './leaders';
import './home.css';

const FirstSteps = lazyPage(async () => (await import('./first-steps')).FirstSteps);

export function HomePage() {
  const playing = useAnswer(['in progress'], playInProgress, ['frame', 'match', 'game']);
  const finished = useAnswer(['recent results'], recentResults, ['result']);
  const year = useAnswer(['this year'], thisYear, ['result']);
  const open = useCurrent();
  const [live, recent, current] = [playing.answer, finished.answer, open.answer];
  if (!live || !recent || !current)
    return <UnloadedPage failure={playing.failure ?? finished.failure ?? open.failure} />;
  if (live.length + recent.snooker.length + recent.bowling.length + current.length === 0)
    return <FirstSteps id="" />;

  return (
    <Page
      title="Now playing"
      actions={
        mayScore() && (
          <>
            <a class="button primary" href="/start?kind=frame">
              New frame
            </a>
            <a class="button" href="/start?kind=match">
              New match
            </a>
            <a class="button" href="/start?kind=game">
              New game
            </a>
          </>
        )
      }
    >
      {live.length > 0 ? (
        <Results results={live} bold />
      ) : (
        <p class="card empty">The tables and lanes are quiet.</p>
      )}
      <TodaysFixtures current={current} />
      <CurrentCompetitions current={current} />
      <Loaded asked={year}>
        {({ year, snooker, bowling }) => (
          <div class="columns even">
            <Leaders
              title={`Snooker leaders, ${year}`}
              measure="Won"
              leaders={snooker.map((player) => ({
                ...player,
                value: String(player.wins),
                note: counted(player.frames, 'frame'),
              }))}
            />
            <Leaders
              title={`Bowling leaders, ${year}`}
              measure="Average"
              leaders={bowling.map((player) => ({
                ...player,
                value: twoPlaces(player.average),
                note: counted(player.games, 'game'),
              }))}
            />
          </div>
        )}
      </Loaded>
      {(['snooker', 'bowling'] as const).map(
        (sport) =>
          recent[sport].length > 0 && (
            <section key={sport} class="stack">
              <div class="card-head">
                <h2>Recent {sport}</h2>
                <a href={sport === 'snooker' ? '/matches' : '/games'}>All {sport} results</a>
              </div>
              <Results results={recent[sport]} />
            </section>
          ),
      )}
    </Page>
  );
}
