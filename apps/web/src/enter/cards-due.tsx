import { FixturesByCompetition } from '../competitions/fixtures-by-competition';
import { fixturesToPlay } from '../competitions/to-play';
import { useAnswer } from '../live/use-answer';
import { today } from '../session/caller';
import { Loaded } from '../widgets/loaded';

export function CardsDue() {
  const asked = useAnswer(['fixtures to play', today()], () => fixturesToPlay(today()), ['result']);
  return (
    <Loaded asked={asked}>
      {(lists) =>
        lists.length > 0 ? (
          <section class="stack">
            <h2>Whose card is it?</h2>
            <FixturesByCompetition lists={lists} opensCard />
            <p class="hint">
              Any other fixture's card is on its page, under <a href="/competitions">Competitions</a>.
            </p>
          </section>
        ) : (
          <p class="card empty">
            No <a href="/competitions">competition</a> has a fixture left to play.
          </p>
        )
      }
    </Loaded>
  );
}
